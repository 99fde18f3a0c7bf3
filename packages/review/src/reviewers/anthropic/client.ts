import { setTimeout as sleep } from "node:timers/promises";
import Anthropic, { APIConnectionError, APIError } from "@anthropic-ai/sdk";
import { CannotGrade, messageOf, truncate } from "@jig/core/internal";
import { maskSecrets } from "../../project/secrets.ts";
import { credential } from "./credential.ts";
import { openNetwork, secondsToWait } from "./network.ts";
import { readTurn, type Turn } from "./read-turn.ts";

const RETRIES = 4;
const BROKEN_STREAM_RETRIES = 2;
/** Inside a stream, these say that the request itself is at fault. */
const LASTING = /^(invalid_request|authentication|permission|not_found|billing)_error$|^request_too_large$/;

/** Given its credential outright, the SDK looks for no profile on disk. Its log could reach stdout, so it is off. */
export async function connect(): Promise<Anthropic> {
  return new Anthropic({
    ...credential(),
    fetch: await openNetwork(),
    maxRetries: RETRIES,
    logLevel: "off",
    openTelemetry: false,
  });
}

/** One turn of the model's. It is streamed because Node's `fetch` gives up on an answer that is silent for 5 minutes. */
export async function send(
  client: Anthropic,
  request: Anthropic.MessageCreateParamsNonStreaming,
  signal: AbortSignal,
): Promise<Turn> {
  for (let retries = 0; ; retries++) {
    let response: Response | undefined;
    try {
      // The SDK leaves a listener on the signal that it is given, so each request has its own.
      response = await client.messages
        .create({ ...request, stream: true }, { signal: AbortSignal.any([signal]) })
        .asResponse();
      return await readTurn(response);
    } catch (error) {
      signal.throwIfAborted();
      // The SDK retries by HTTP status, and so never a stream that breaks after its 200.
      if (response === undefined || isLasting(error) || retries === BROKEN_STREAM_RETRIES)
        throw explain(error, request.model);
      await sleep(500 * 2 ** retries);
    }
  }
}

function isLasting(error: unknown): boolean {
  if (!(error instanceof APIError)) return false;
  const status = error.status as number | undefined;
  return status === undefined ? LASTING.test(error.type ?? "") : status < 500 && status !== 429;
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
    const advice = "Check the network, and HTTPS_PROXY and ANTHROPIC_BASE_URL if you set them.";
    return new CannotGrade("API_FAILED", `the API could not be reached (${reason})`, advice);
  }
  const seconds = error instanceof APIError ? secondsToWait(error.headers as Headers | undefined) : NaN;
  const later = seconds > 0 ? `It asks for a wait of ${seconds} s. Try again then.` : "Try again later.";
  const advice = isLasting(error) ? "Check the model and the account, or review fewer files." : later;
  return new CannotGrade("API_FAILED", `the API failed (${status ? `${status}: ` : ""}${reason})`, advice);
}
