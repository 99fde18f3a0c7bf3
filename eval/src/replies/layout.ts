import { compareText } from "@jig/core/internal";
import type { Case } from "../cases/case.ts";

/**
 * The folder of each case, `set-N/<id>`. No set holds two cases of one project, since their difference is the answer.
 * Cases are dealt round the sets in the order of their hashes, so a set says nothing of a case's kind.
 */
export function folders(cases: Case[]): Map<Case, string> {
  const families = [...new Set(cases.map(({ family }) => family))].map((name) =>
    cases.filter(({ family }) => family === name).sort((a, b) => compareText(a.id, b.id)),
  );
  const sets = Math.max(...families.map((family) => family.length));
  return new Map(families.flat().map((one, index) => [one, `set-${(index % sets) + 1}/${one.id}`]));
}

/** A review may ask several questions: the first, a correction of its answer, the second look. */
export function turnFile(kind: "prompt" | "reply", turn: number): string {
  return turn === 1 ? `${kind}.md` : `${kind}-${turn}.md`;
}
