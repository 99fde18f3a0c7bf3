import { CannotGrade, describeEnding, truncate, type RunResult } from "@jig/core/internal";
import { parseEnvelope } from "@jig/workflow/internal";
import { maskSecrets } from "../project/secrets.ts";
import { promptText } from "../prompt/assets.ts";
import { asData } from "../prompt/data.ts";
import { examiner, type Attempt } from "./corrections.ts";
import type { Answer, Question } from "./reviewer.ts";

/** Asks a program that answers in the text envelope. It remembers nothing, so a correction repeats the question. */
export async function askInText(
  question: Question,
  run: (instructions: string, material: string) => Promise<string>,
): Promise<Answer> {
  const examine = examiner(question, "wanted");
  const instructions = `${question.instructions}\n\n${promptText("envelope")}`;
  for (let material = question.material; ;) {
    const reply = await run(instructions, material);
    const outcome = examine(readEnvelope(reply));
    if ("accepted" in outcome) return outcome.accepted;
    const previous = asData("your last answer", truncate(reply, 50_000));
    material = [question.material, "## Correct your answer", previous, outcome.correction].join("\n\n");
  }
}

function readEnvelope(reply: string): Attempt {
  const { verdict, ...rest } = parseEnvelope(reply);
  if (verdict !== undefined) return { value: { verdict, ...rest } };
  return { faults: ["It has no line `VERDICT: pass`, `VERDICT: needs-changes` or `VERDICT: fail`."] };
}

export function programFailed(name: string, run: RunResult, advice: string): CannotGrade {
  const lastWords = maskSecrets(run.stderr.toString()).trim().split("\n").slice(-3).join(" ");
  const ending = run.kind === "exited" && run.code === 0 ? "gave no result" : describeEnding(run);
  return new CannotGrade("REVIEWER_FAILED", `${name} ${ending}${lastWords && `: ${truncate(lastWords, 300)}`}`, advice);
}
