import type Anthropic from "@anthropic-ai/sdk";
import { CannotGrade } from "@jig/core/internal";
import { asData } from "../../prompt/data.ts";
import { callTool, TOOLS } from "../../tools/index.ts";
import { toInputSchema } from "../../tools/schema.ts";
import { examiner } from "../corrections.ts";
import { stoppedEarly, type Answer, type Question, type Session } from "../reviewer.ts";
import { connect, send } from "./client.ts";
import { readSubmission, submitReview } from "./submit-review.ts";

const OUTPUT_TOKENS_A_TURN = 32_000;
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
  const client = connect();
  const examine = examiner(question, "required");
  const system = [
    { type: "text" as const, text: `${question.instructions}\n\n${HOW_TO_ANSWER}`, cache_control: CACHED },
  ];
  const messages: Anthropic.MessageParam[] = [{ role: "user", content: question.material }];
  let wasReminded = false;

  for (let turnsLeft = budget.limits.maxTurns - 1; turnsLeft >= 0; turnsLeft--) {
    // The request's own cache mark moves to the last message, so that each turn pays in full only for what is new.
    const request = { model, max_tokens: OUTPUT_TOKENS_A_TURN, system, tools, messages, cache_control: CACHED };
    const { content, stop_reason, usage } = await send(client, request, budget.signal);
    budget.report({}, [usage ?? {}]);
    budget.signal.throwIfAborted();
    if (stop_reason !== "tool_use" && stop_reason !== "end_turn") throw stoppedEarly(stop_reason);

    const reply: Anthropic.ContentBlockParam[] = [];
    for (const { id, name, input } of content.filter((block) => block.type === "tool_use")) {
      if (name === submitReview.name) {
        const outcome = examine(readSubmission(input));
        if ("accepted" in outcome) return outcome.accepted;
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
    } else if (turnsLeft <= WARNING_TURNS) {
      reply.push({ type: "text", text: `Turns left: ${turnsLeft}. Call submit_review before they run out.` });
    }
    // The API refuses an empty text block and an empty message, even its own.
    const said = content.filter((block) => block.type !== "text" || block.text.trim() !== "");
    if (said.length > 0) messages.push({ role: "assistant", content: said });
    messages.push({ role: "user", content: reply });
  }
  throw budget.outOfTurns();
}

function neverSubmitted(): CannotGrade {
  const cause = "the model ended its turn without calling submit_review, even when reminded";
  return new CannotGrade("NO_SUBMISSION", cause, "Run it again, or try another --model.");
}
