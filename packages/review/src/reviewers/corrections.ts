import { CannotGrade, truncate } from "@jig/core/internal";
import { asData } from "../prompt/data.ts";
import { maskSecrets } from "../project/secrets.ts";
import type { Answer, Question } from "./reviewer.ts";

/** An answer, or why it could not be read as one. */
export type Attempt = { value: Answer } | { faults: string[] };

export interface Examiner {
  (attempt: Attempt): { accepted: Answer } | { correction: string };
  /** The error for a reviewer that was corrected and then gave up. */
  unanswered(): CannotGrade | undefined;
}

const CORRECTIONS = 2;

/**
 * Accepts an answer, or says what to correct. What makes it unusable may be corrected twice, and then there is no
 * verdict. What only leaves it poorer is pointed out once.
 */
export function examiner(question: Question, quotes: "required" | "wanted"): Examiner {
  let corrections = 0;
  let failure: CannotGrade | undefined;
  const examine = (attempt: Attempt): ReturnType<Examiner> => {
    const objections = "value" in attempt ? question.objections(attempt.value) : [];
    const grave = objections.filter(
      ({ kind }) => kind === "ungrounded" || (kind === "unquoted" && quotes === "required"),
    );
    if ("value" in attempt && (corrections === 0 ? objections : grave).length === 0) return { accepted: attempt.value };

    const faults =
      "faults" in attempt ? attempt.faults : [...new Set([...grave, ...objections])].map(({ text }) => text);
    const cause = `the reviewer did not correct its answer: ${truncate(maskSecrets(faults[0] ?? ""), 400)}`;
    failure = new CannotGrade(
      "faults" in attempt ? "BAD_ANSWER" : "UNGROUNDED",
      cause,
      "Run it again, or try another reviewer.",
    );
    if (++corrections > CORRECTIONS) throw failure;
    const request =
      "Your review was not accepted. Correct these faults, withdraw any blocker that you cannot point at, and give the whole review again.";
    return { correction: `${request}\n\n${asData("faults", faults.join("\n"))}` };
  };
  return Object.assign(examine, { unanswered: () => failure });
}
