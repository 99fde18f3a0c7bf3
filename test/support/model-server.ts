import { createServer } from "node:http";
import { onTestFinished } from "vitest";

/** One answer of the stand-in. */
export interface Reply {
  text?: string;
  /** Tool calls, as `[name, input]`. */
  calls?: [name: string, input: object][];
  /** `tool_use` where there are calls, else `end_turn`. */
  stop?: string;
  usage?: Record<string, number>;
  /** An HTTP status other than 200 answers with an error whose message is `text`. */
  status?: number;
  headers?: Record<string, string>;
  /** `hang` never answers, `cut` ends a stream before its last event, and `overloaded` and `invalid` send an error inside one. */
  fault?: "hang" | "cut" | "overloaded" | "invalid" | "cut-json";
  stopDetails?: object;
}

export interface Request {
  headers: Record<string, string | string[] | undefined>;
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- whatever the client sent
  body: any;
  /** All text of the system prompt and the messages, tool results included. */
  text: string;
  /** The names of the tools on offer. */
  tools: string[];
  /** The results of every tool call of the conversation so far. */
  results: { text: string; isError: boolean }[];
  /** How many answers this conversation has had. */
  turn: number;
  receivedAt: number;
}

type Script = Reply[] | ((request: Request) => Reply | Promise<Reply>);

const ERROR_TYPES = {
  401: "authentication_error",
  404: "not_found_error",
  429: "rate_limit_error",
  529: "overloaded_error",
};

/**
 * A stand-in for the Messages API on loopback, for the SDK and for the `claude` program. A list is played in order and
 * its last reply repeats; a function answers each request. Give a child `server.env`. The server ends with the test
 * (in `test.concurrent`, pass the context's `onTestFinished`).
 */
export async function modelServer(script: Script, whenFinished = onTestFinished) {
  const requests: Request[] = [];
  const server = createServer(async (incoming, response) => {
    const path = incoming.url.split("?")[0];
    const raw = Buffer.concat(await incoming.toArray()).toString();
    if (path === "/v1/messages/count_tokens") return sendJson(response, 200, { input_tokens: raw.length >> 2 });
    if (path !== "/v1/messages") return sendError(response, { status: 404 });
    const request = describe(incoming.headers, JSON.parse(raw));
    const number = requests.push(request);
    const reply = Array.isArray(script) ? script[Math.min(number, script.length) - 1] : await script(request);
    if (reply.fault === "hang") return;
    if (reply.status !== undefined) return sendError(response, reply);
    const message = toMessage(reply, request.body.model, number);
    return request.body.stream ? sendStream(response, message, reply) : sendJson(response, 200, message);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const url = `http://127.0.0.1:${server.address().port}`;
  const close = () => void server.close().closeAllConnections();
  whenFinished(close);
  const env = {
    ANTHROPIC_BASE_URL: url,
    ANTHROPIC_API_KEY: "made-up-key-for-tests",
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    NO_PROXY: "127.0.0.1",
    no_proxy: "127.0.0.1",
  };
  return { url, env, requests, close };
}

/** The reply of a reviewer that is done. With no findings it passes. */
export function submitReview(findings: object[] = [], more: object = {}): Reply {
  const complete = findings.map((finding) => ({ file: null, line: null, quote: null, ...finding }));
  const verdict = complete.some(({ tag }) => tag === "blocker") ? "needs-changes" : "pass";
  return {
    calls: [
      [
        "submit_review",
        { verdict, summary: "reasoning" in more ? undefined : "Read the change.", findings: complete, ...more },
      ],
    ],
  };
}

function describe(headers, body): Request {
  const blocks = body.messages.flatMap(({ content }) => (Array.isArray(content) ? content : []));
  return {
    headers,
    body,
    text: [body.system, ...body.messages].map(textOf).join("\n"),
    tools: (body.tools ?? []).map(({ name }) => name),
    results: blocks
      .filter(({ type }) => type === "tool_result")
      .map((block) => ({ text: textOf(block), isError: block.is_error === true })),
    turn: body.messages.filter(({ role }) => role === "assistant").length,
    receivedAt: Date.now(),
  };
}

function textOf(value): string {
  if (value === undefined || typeof value === "string") return value ?? "";
  return Array.isArray(value) ? value.map(textOf).join("\n") : textOf(value.text ?? value.content);
}

function toMessage({ text, calls = [], stop, usage }: Reply, model: string, number: number) {
  return {
    id: `msg_${number}`,
    type: "message",
    role: "assistant",
    model,
    content: [
      ...(text === undefined ? [] : [{ type: "text", text }]),
      ...calls.map(([name, input], index) => ({ type: "tool_use", id: `toolu_${number}_${index}`, name, input })),
    ],
    stop_reason: stop ?? (calls.length > 0 ? "tool_use" : "end_turn"),
    stop_sequence: null,
    usage: {
      input_tokens: 100,
      output_tokens: 20,
      cache_creation_input_tokens: 0,
      cache_read_input_tokens: 0,
      ...usage,
    },
  };
}

function sendJson(response, status: number, value: object, headers = {}) {
  response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(value));
}

function sendError(response, { status, text = "refused by the stand-in", headers }: Reply) {
  const error = { type: ERROR_TYPES[status] ?? (status < 500 ? "invalid_request_error" : "api_error"), message: text };
  sendJson(response, status, { type: "error", error }, headers);
}

function sendStream(response, { content, stop_reason, usage, ...message }, { fault, stopDetails }: Reply) {
  const send = (type: string, data = {}) =>
    response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`);
  response.writeHead(200, { "content-type": "text/event-stream" });
  send("message_start", {
    message: { ...message, content: [], stop_reason: null, usage: { ...usage, output_tokens: 1 } },
  });
  content.forEach((block, index) => {
    const [empty, delta] =
      block.type === "text"
        ? [{ text: "" }, { type: "text_delta", text: block.text }]
        : [
            { input: {} },
            {
              type: "input_json_delta",
              partial_json: JSON.stringify(block.input).slice(0, fault === "cut-json" ? -2 : undefined),
            },
          ];
    send("content_block_start", { index, content_block: { ...block, ...empty } });
    send("content_block_delta", { index, delta });
    send("content_block_stop", { index });
  });
  if (fault === "overloaded") send("error", { error: { type: "overloaded_error", message: "Overloaded" } });
  if (fault === "invalid") send("error", { error: { type: "invalid_request_error", message: "Too long" } });
  if (fault === undefined || fault === "cut-json") {
    send("message_delta", { delta: { stop_reason, stop_sequence: null, stop_details: stopDetails }, usage });
    send("message_stop");
  }
  response.end();
}
