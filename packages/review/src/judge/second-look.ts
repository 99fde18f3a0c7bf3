import { toUngraded, type Ungraded } from "@jig/core/internal";
import type { ReviewFinding } from "@jig/workflow/internal";
import { maskSecrets } from "../project/secrets.ts";
import { secondLookPrompt, type Part } from "../prompt/compose.ts";
import { LIMIT_CODES } from "../reviewers/budget.ts";
import type { Answer, Question } from "../reviewers/reviewer.ts";
import type { Job } from "../run/job.ts";

export interface SecondLook {
  /** The reason for each blocker that was refuted, by id. */
  refuted: Map<string, string>;
  /** Why there was no second look. The blockers stand all the same. */
  failure?: Ungraded;
}

const REFUTATION = /^\W*REFUTED\W+(?:id\W+)?([\da-f]{8})\b[\s:*`—–-]*([^\s:*`—–-][^]*)$/i;

/** Has a separate conversation try to refute blockers. Silence, a bare `pass` and a failure all refute nothing. */
export async function takeSecondLook(
  job: Job,
  part: Part,
  blockers: readonly ReviewFinding[],
  ask: (question: Question) => Promise<Answer>,
): Promise<SecondLook> {
  const refuted = new Map<string, string>();
  try {
    const { findings } = await ask({ ...secondLookPrompt(job, part, blockers), objections: () => [] });
    for (const { tag, text } of findings) {
      const [, id = "", reason = ""] = (tag !== "blocker" && REFUTATION.exec(text)) || [];
      const isAlsoUpheld = findings.some((other) => other.tag === "blocker" && other.text.includes(id));
      if (blockers.some((blocker) => blocker.id === id) && !isAlsoUpheld) refuted.set(id, maskSecrets(reason));
    }
    return { refuted };
  } catch (error) {
    const { code, cause } = toUngraded(error);
    if (code === "INTERNAL" || LIMIT_CODES.includes(code)) throw error;
    const advice = "The blockers stand. --force tries the second look again.";
    return { refuted, failure: { code, cause: `the second look failed: ${cause}`, advice } };
  }
}
