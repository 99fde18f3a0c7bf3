import type Anthropic from "@anthropic-ai/sdk";
import { CannotGrade } from "@jig/core/internal";
import { asData } from "../../prompt/data.ts";
import { callTool, TOOLS } from "../../tools/index.ts";
import { toInputSchema } from "../../tools/schema.ts";
import type { ApiUsage } from "../budget.ts";
import { examiner, type Examiner } from "../corrections.ts";
import { stoppedEarly, type Answer, type Question, type Session } from "../reviewer.ts";
import { connect, send } from "./client.ts";
import { readSubmission, submitReview } from "./submit-review.ts";

/** Thinking counts towards it. */
const OUTPUT_TOKENS_A_TURN = 64_000;
const NEARLY_FULL = 0.75;
const WARNING_TURNS = 3;
const CACHED = { type: "ephemeral" } as const;
const HOW_TO_ANSWER =
  "## Your answer\n\nWhen you have read enough, call `submit_review`. Nothing else that you write is kept.";

const tools = [...TOOLS, submitReview].map(({ name, description, input }) => ({
  name,
  description,
  input_schema: toInputSchema(input),
}));

/** Lets the model read until it submits a review that we accept. */
export async function converse(question: Question, { files, budget }: Session, model: string): Promise<Answer> {
  const client = await connect();
  const examine = examiner(question, "required");
  const system = [
    { type: "text" as const, text: `${question.instructions}\n\n${HOW_TO_ANSWER}`, cache_control: CACHED },
  ];
  const messages: Anthropic.MessageParam[] = [{ role: "user", content: question.material }];
  let wasReminded = false;

  for (let turnsLeft = budget.limits.maxTurns - 1; turnsLeft >= 0; turnsLeft--) {
    // The request's own cache mark moves to the last message, so that each turn pays in full only for what is new.
    const request = { model, max_tokens: OUTPUT_TOKENS_A_TURN, system, tools, messages, cache_control: CACHED };
    const { content, stop_reason, stop_details, usage, cutShort } = await send(client, request, budget.signal);
    budget.report({}, [usage ?? {}]);
    budget.signal.throwIfAborted();
    if (stop_reason !== "tool_use" && stop_reason !== "end_turn") throw stoppedEarly(stop_reason, stop_details);

    const reply: Anthropic.ContentBlockParam[] = [];
    const calls = content.filter((block) => block.type === "tool_use");
    const outcome = examineSubmission(calls, cutShort, examine);
    if (outcome && "accepted" in outcome) return outcome.accepted;
    for (const { id, name, input } of calls) {
      if (outcome && name === submitReview.name) {
        reply.push({ type: "tool_result", tool_use_id: id, content: outcome.correction, is_error: true });
      } else {
        const { text, isError } = await callTool(name, input, files);
        reply.push({ type: "tool_result", tool_use_id: id, content: asData(name, text), is_error: isError });
      }
    }
    if (reply.length === 0) {
      if (wasReminded) throw examine.unanswered() ?? neverSubmitted();
      wasReminded = true;
      reply.push({ type: "text", text: "Your review counts only once you call submit_review. Call it now." });
    } else if (tokensHeld(usage ?? {}) + JSON.stringify(reply).length / 3 > contextWindowOf(model) * NEARLY_FULL) {
      reply.push({ type: "text", text: "The conversation is nearly full. Read no more, and call submit_review now." });
    } else if (turnsLeft <= WARNING_TURNS) {
      reply.push({ type: "text", text: `Turns left: ${turnsLeft}. Call submit_review before they run out.` });
    }
    // The API refuses a turn that was edited, and an empty one.
    if (content.length > 0) messages.push({ role: "assistant", content });
    messages.push({ role: "user", content: reply });
  }
  throw budget.outOfTurns();
}

/** Undefined where the turn has no submission. Of two, neither can be taken for the model's verdict. */
function examineSubmission(
  calls: Anthropic.ToolUseBlock[],
  cutShort: string[],
  examine: Examiner,
): ReturnType<Examiner> | undefined {
  const [first, second] = calls.filter(({ name }) => name === submitReview.name);
  if (first === undefined) return undefined;
  if (second !== undefined) return examine({ faults: ["It called submit_review more than once. Call it once."] });
  return examine(cutShort.includes(first.id) ? { faults: ["Its JSON is cut short."] } : readSubmission(first.input));
}

function tokensHeld({
  input_tokens,
  output_tokens,
  cache_read_input_tokens,
  cache_creation_input_tokens,
}: ApiUsage): number {
  return (
    (input_tokens ?? 0) + (output_tokens ?? 0) + (cache_read_input_tokens ?? 0) + (cache_creation_input_tokens ?? 0)
  );
}

/** Models from the fifth generation on hold a million tokens. Any other is taken to hold the least that Claude's do. */
function contextWindowOf(model: string): number {
  return /claude-[a-z]+-[5-9]\b/.test(model) ? 1_000_000 : 200_000;
}

function neverSubmitted(): CannotGrade {
  const cause = "the model ended its turn without calling submit_review, even when reminded";
  return new CannotGrade("NO_SUBMISSION", cause, "Run it again, or try another --model.");
}
