import { setTimeout as sleep } from "node:timers/promises";
import Anthropic, { APIConnectionError, APIError } from "@anthropic-ai/sdk";
import { Stream } from "@anthropic-ai/sdk/core/streaming";
import { MessageStream } from "@anthropic-ai/sdk/lib/MessageStream";
import { CannotGrade, messageOf, truncate } from "@jig/core/internal";
import { maskSecrets } from "../../project/secrets.ts";
import { credential } from "./credential.ts";

const RETRIES = 4;
const BROKEN_STREAM_RETRIES = 2;

/** Given its credential outright, the SDK looks for no profile on disk. Its log could reach stdout, so it is off. */
export function connect(): Anthropic {
  return new Anthropic({ ...credential(), maxRetries: RETRIES, logLevel: "off", openTelemetry: false });
}

/** One turn of the model's. It is streamed because Node's `fetch` gives up on an answer that is silent for 5 minutes. */
export async function send(
  client: Anthropic,
  request: Anthropic.MessageCreateParamsNonStreaming,
  signal: AbortSignal,
): Promise<Anthropic.Message> {
  for (let retries = 0; ; retries++) {
    let response: Response | undefined;
    try {
      response = await client.messages.create({ ...request, stream: true }, { signal }).asResponse();
      return await readMessage(response);
    } catch (error) {
      signal.throwIfAborted();
      // The SDK retries by HTTP status, and so never a stream that breaks after its 200.
      if (response === undefined || retries === BROKEN_STREAM_RETRIES) throw explain(error, request.model);
      await sleep(500 * 2 ** retries);
    }
  }
}

async function readMessage(response: Response): Promise<Anthropic.Message> {
  // Some gateways and local servers answer whole, whatever was asked, and not all of them say so in a header.
  const body = await response.text();
  const message = body.trimStart().startsWith("{")
    ? (JSON.parse(body) as Anthropic.Message)
    : await MessageStream.fromReadableStream(
        Stream.fromSSEResponse(new Response(body), new AbortController()).toReadableStream(),
      ).finalMessage();
  if (!Array.isArray(message.content)) throw new Error("its answer is not a message");
  return message;
}

function explain(error: unknown, model: string): CannotGrade {
  const { status, error: body } = error instanceof APIError ? error : { status: undefined, error: undefined };
  const said = (body as { error?: { message?: unknown } } | undefined)?.error?.message;
  const reason = truncate(maskSecrets(typeof said === "string" ? said : messageOf(error)), 300);
  if (status === 401 || status === 403) {
    const advice = "Check ANTHROPIC_API_KEY or ANTHROPIC_AUTH_TOKEN.";
    return new CannotGrade("KEY_REFUSED", `the API refused the key (${status}: ${reason})`, advice);
  }
  if (status === 404) {
    const advice = "Check --model or review.model, and ANTHROPIC_BASE_URL if you set it.";
    return new CannotGrade("UNKNOWN_MODEL", `the API knows no model "${model}" (404: ${reason})`, advice);
  }
  if (error instanceof APIConnectionError) {
    const advice = "Check the network, and ANTHROPIC_BASE_URL if you set it.";
    return new CannotGrade("API_FAILED", `the API could not be reached (${reason})`, advice);
  }
  const isLasting = status !== undefined && status < 500 && status !== 429;
  const advice = isLasting ? "Check the model and the account, or review fewer files." : "Try again later.";
  return new CannotGrade("API_FAILED", `the API failed (${status ? `${status}: ` : ""}${reason})`, advice);
}
