import { join } from "node:path";
import { pathAtBase, positionOfNew, positionOfOld, truncate, type Finding } from "@jig/core/internal";
import { ECOSYSTEMS } from "../ecosystems/index.ts";
import type { Fact } from "../fail-on/facts.ts";
import { isHandwritten } from "../probes/duplication/handwritten.ts";
import { peekSource, sourceTextOf } from "../projects/source-text.ts";
import type { Suppression } from "../table.ts";
import type { Difference } from "./difference.ts";
import { findOld, type Side } from "./match.ts";
import { isNarrower, whatItLacks } from "./reasons.ts";

interface Found extends Finding {
  file: string;
  line: number;
  syntax: Suppression;
  lacks: string | undefined;
}

/** The comments and attributes that silence a tool, and that the base did not have. One that only moved is not new. */
export async function newSuppressions(difference: Difference): Promise<Fact[]> {
  const { top, change } = difference;
  const changes = difference.files.filter(({ path }) => syntaxOf(path));
  const today = suppressionsIn(changes.map(({ path }) => [path, peekSource(join(top, path))]));
  if (today.findings.length === 0) return [];
  const before = await change.readAtBase(changes.map(pathAtBase));
  const base = suppressionsIn([...before].map(([path, bytes]) => [path, sourceTextOf(path, bytes)]));
  const old = findOld(today, base, difference);
  const { maskSecrets } = await import("@jig/core/secrets");
  return today.findings
    .filter((found) => !old.has(found))
    .map((found): Fact => {
      const { code, file, line, syntax, lacks } = found;
      const message = truncate(maskSecrets(found.message), 200);
      const isFault = lacks !== undefined && isHandwritten(top, file) && !narrowsOne(found, today, base, difference);
      const fix = `It ${lacks}. Fix what it hides, or name the rule and give a reason, as in \`${syntax.example}\`.`;
      return { code, message, file, line, isFault, ...(isFault && { fix }) };
    });
}

/** Whether it took the place of one, on the same code, that silenced at least as much. */
function narrowsOne(found: Found, today: Side, base: Side<Found>, { hunks, fates }: Difference): boolean {
  const own = hunks.get(found.file) ?? [];
  const place = JSON.stringify(positionOfNew(own, found.line));
  const codeOf = ({ file, line, message }: Found, side: Side): string =>
    side.lineAt(file, line).replace(message, "").trim();
  return base.findings.some(
    (earlier) =>
      (fates.get(earlier.file) ?? earlier.file) === found.file &&
      JSON.stringify(positionOfOld(own, earlier.line)) === place &&
      codeOf(earlier, base) === codeOf(found, today) &&
      isNarrower(found.message, earlier.message, found.syntax),
  );
}

function suppressionsIn(texts: [path: string, text: string][]): Side<Found> {
  const files = new Map(texts.map(([path, text]) => [path, text.split("\n")]));
  const findings = [...files].flatMap(([file, lines]) => {
    const syntax = syntaxOf(file);
    return lines.flatMap((text, index): Found[] => {
      const message = syntax?.pattern.exec(text)?.[0].trim();
      if (syntax === undefined || message === undefined) return [];
      const lacks = whatItLacks(lines.slice(index, index + 12), syntax);
      return [{ code: "NEW_SUPPRESSION", severity: "advisory", message, file, line: index + 1, syntax, lacks }];
    });
  });
  return { findings, lineAt: (file = "", line = 0) => files.get(file)?.[line - 1] ?? "" };
}

function syntaxOf(path: string): Suppression | undefined {
  return ECOSYSTEMS.find(({ sources }) => sources.test(path))?.suppression;
}
