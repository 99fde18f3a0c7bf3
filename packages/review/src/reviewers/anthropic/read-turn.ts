import type Anthropic from "@anthropic-ai/sdk";
import { Stream } from "@anthropic-ai/sdk/core/streaming";
import { MessageStream } from "@anthropic-ai/sdk/lib/MessageStream";

export interface Turn extends Anthropic.Message {
  /** The ids of the tool calls whose input was not whole JSON. The SDK makes what it can of those, and says nothing. */
  cutShort: string[];
}

export async function readTurn(response: Response): Promise<Turn> {
  // Some gateways and local servers answer whole, whatever was asked, and not all of them say so in a header.
  const body = await response.text();
  const turn = body.trimStart().startsWith("{")
    ? { ...(JSON.parse(body) as Anthropic.Message), cutShort: [] }
    : await readStream(body);
  if (!Array.isArray(turn.content)) throw new Error("its answer is not a message");
  return turn;
}

async function readStream(body: string): Promise<Turn> {
  const events = (): Stream<Anthropic.RawMessageStreamEvent> =>
    Stream.fromSSEResponse(new Response(body), new AbortController());
  const inputs = new Map<number, string>();
  for await (const event of events()) {
    if (event.type === "content_block_delta" && event.delta.type === "input_json_delta")
      inputs.set(event.index, (inputs.get(event.index) ?? "") + event.delta.partial_json);
  }
  const message = await MessageStream.fromReadableStream(events().toReadableStream()).finalMessage();
  const isCutShort = (index: number): boolean => parseJson(inputs.get(index) || "{}") === undefined;
  const cutShort = message.content.flatMap((block, index) =>
    block.type === "tool_use" && isCutShort(index) ? block.id : [],
  );
  return { ...message, cutShort };
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
