import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { ROOT, submitReview } from "@jig/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { BLOCKER, CSV, invoices, NIT, useModel } from "../../review.fixture.ts";
import { DEFAULT_MODEL } from "./index.ts";

test("the model reads, submits, and is asked nothing more; the evidence has its tokens", async () => {
  const repo = invoices();
  const server = await useModel([
    {
      calls: [
        ["read_file", { path: "src/total.js" }],
        ["grep", { pattern: "toRow" }],
      ],
      usage: { cache_creation_input_tokens: 900 },
    },
    { ...submitReview([NIT]), usage: { cache_read_input_tokens: 900 } },
  ]);
  const { code, stdout } = await repo.run("review", ["craft"]);

  expect(code).toBe(0);
  expect(stdout).toContain(
    `review craft: pass, 1 nit (judged 1 of 1 file; anthropic, ${DEFAULT_MODEL}; 2040 tokens, 900 of them cached)`,
  );
  expect(server.requests).toHaveLength(2);
  const [first, second] = server.requests;
  expect(first.tools).toEqual(["read_file", "glob", "grep", "submit_review"]);
  expect(first.headers.authorization).toBe(`Bearer ${server.env.ANTHROPIC_API_KEY}`);
  expect(first.text).toContain("A field with a comma is quoted.");
  expect(second.results.map(({ text }) => text)).toEqual([
    expect.stringContaining("1\texport const total"),
    expect.stringContaining("src/csv.js:1: export function toRow"),
  ]);
  expect(await repo.evidence()).toMatchObject({
    verdict: "pass",
    reviewer: "anthropic",
    model: DEFAULT_MODEL,
    tokens: { input: 200, output: 40, cache_read: 900, cache_write: 900 },
    findings: [NIT],
  });
});

test("each turn asks for caching, and only adds to the one before", async () => {
  const server = await useModel([{ calls: [["glob", { pattern: "*.js" }]] }, submitReview()]);
  await invoices().review();
  const [first, second] = server.requests.map(({ body }) => body);
  expect([first.cache_control, first.system[0].cache_control]).toEqual([{ type: "ephemeral" }, { type: "ephemeral" }]);
  expect({ ...second, messages: second.messages.slice(0, 1) }).toEqual(first);
});

test("the default model is in the SDK's list, and is not deprecated", () => {
  const source = (file) => readFileSync(join(ROOT, "node_modules/@anthropic-ai/sdk/src", file), "utf8");
  expect(source("resources/messages/messages.ts")).toContain(`| '${DEFAULT_MODEL}'`);
  expect(source("internal/data/deprecated-models.ts")).not.toContain(DEFAULT_MODEL);
});

const endless = [{ calls: [["glob", { pattern: "*" }]] }];

test.each([
  ...[
    "max_tokens",
    "refusal",
    "pause_turn",
    "stop_sequence",
    "model_context_window_exceeded",
    "schema_enforcement_failed",
  ].map((stop) => [
    `a stop on ${stop}, even beside a submission`,
    [{ ...submitReview(), stop }],
    {},
    "MODEL_STOPPED",
    stop,
    1,
  ]),
  ["no submission", [{ text: "VERDICT: pass" }], {}, "NO_SUBMISSION", "without calling submit_review", 2],
  ["an empty answer", [{ text: "" }], {}, "NO_SUBMISSION", "without calling submit_review", 2],
  [
    "a submission of the wrong shape",
    [submitReview([], { verdict: "fine" })],
    {},
    "BAD_ANSWER",
    "verdict: Invalid option",
    3,
  ],
  ["too many turns", endless, { maxTurns: 3 }, "TURN_LIMIT", "limit of 3 turns", 3],
  ["too many tokens", endless, { maxTokens: 300 }, "TOKEN_LIMIT", "used 360 tokens, past the limit of 300", 3],
  ["a 401", [{ status: 401 }], {}, "KEY_REFUSED", "refused the key", 1],
  ["an unknown model", [{ status: 404 }], { model: "claude-nine" }, "UNKNOWN_MODEL", '"claude-nine"', 1],
  ["a 400", [{ status: 400, text: "prompt is too long" }], {}, "API_FAILED", "400: prompt is too long", 1],
  ["a lasting 529", [{ status: 529, headers: { "retry-after-ms": "1" } }], {}, "API_FAILED", "529", 5],
])("%s gives no verdict, and leaves earlier evidence alone", async (_name, script, options, code, cause, calls) => {
  const repo = invoices().write({ [`docs/specs/012-invoices/reviews/slice-02-craft.md`]: "earlier\n" });
  const server = await useModel(script);
  await expect(repo.review(options)).rejects.toMatchObject({ code, message: expect.stringContaining(cause) });
  expect(server.requests).toHaveLength(calls);
  expect(repo.read(repo.evidenceFile())).toBe("earlier\n");
});

test.each([
  ["a server that never answers", { fault: "hang" }],
  ["a retry-after that is longer than the limit", { status: 429, headers: { "retry-after": "50" } }],
])("%s ends at the time limit", async (_name, reply) => {
  await useModel([reply]);
  const { code, stderr } = await invoices().run("review", ["craft", "--timeout", "1"]);
  expect([code, stderr]).toEqual([
    2,
    expect.stringContaining("review: could not grade — the review timed out after 1 s."),
  ]);
});

test("429, 529 and broken streams are retried, and retry-after is honoured", async () => {
  const server = await useModel([
    { status: 429, headers: { "retry-after": "1" } },
    { status: 529, headers: { "retry-after-ms": "1" } },
    { ...submitReview([BLOCKER]), fault: "cut" },
    { ...submitReview([BLOCKER]), fault: "overloaded" },
    submitReview(),
  ]);
  expect(await invoices().review()).toMatchObject({ verdict: "pass", findings: [] });
  expect(server.requests).toHaveLength(5);
  expect(server.requests[1].receivedAt - server.requests[0].receivedAt).toBeGreaterThanOrEqual(990);
});

test("a model's failure is no reason to fall back on rules, and the key is in no output or file", async () => {
  const repo = invoices();
  const server = await useModel((request) => ({ status: 401, text: `bad header ${request.headers.authorization}` }));
  const before = repo.snapshot();
  const env = { JIG_DEBUG: "1", ANTHROPIC_LOG: "debug" };
  const result = await repo.run("review", ["code-health", "--summary-file", "-", "--json"], {
    input: "ruff: clean — no findings",
    env,
  });
  expect([result.code, result.json.status]).toEqual([2, "ungraded"]);
  expect(result.stdout + result.stderr).not.toContain(server.env.ANTHROPIC_API_KEY);
  expect(repo.snapshot()).toEqual(before);
});

test("a model that is near its last turn is told so", async () => {
  await useModel((request) => (request.text.includes("Turns left: 1.") ? submitReview() : endless[0]));
  expect((await invoices().review({ maxTurns: 6 })).verdict).toBe("pass");
});

test("a token will do for a key, and an empty key is none", async () => {
  const server = await useModel([submitReview()]);
  vi.stubEnv("ANTHROPIC_API_KEY", "");
  await expect(invoices().review({ reviewer: "anthropic" })).rejects.toMatchObject({ code: "NO_KEY" });
  vi.stubEnv("ANTHROPIC_AUTH_TOKEN", "made-up-token");
  await invoices().review();
  expect(server.requests.map(({ headers }) => headers.authorization)).toEqual(["Bearer made-up-token"]);
});

test.each(["application/json", "text/plain"])("a server that does not stream is understood (%s)", async (type) => {
  const input = { verdict: "pass", reasoning: "Sound.", findings: [{ tag: "nit", text: "Say more." }] };
  const message = { content: [{ type: "tool_use", id: "1", name: "submit_review", input }], stop_reason: "tool_use" };
  const plain = createServer((_request, response) =>
    response.setHeader("content-type", type).end(JSON.stringify(message)),
  );
  await new Promise((listening) => plain.listen(0, "127.0.0.1", listening));
  onTestFinished(() => void plain.close().closeAllConnections());
  await useModel([]);
  vi.stubEnv("ANTHROPIC_BASE_URL", `http://127.0.0.1:${plain.address().port}`);
  expect(await invoices().review()).toMatchObject({ verdict: "pass", findings: [{ message: "Say more." }] });
});

test("a tool that the model makes up is an error, and nothing is written", async () => {
  const repo = invoices();
  const server = await useModel([
    {
      calls: [
        ["write_file", { path: "src/csv.js", text: "" }],
        ["read_file", {}],
      ],
    },
    submitReview(),
  ]);
  expect((await repo.review()).verdict).toBe("pass");
  expect(server.requests[1].results.map(({ isError }) => isError)).toEqual([true, true]);
  expect(repo.read("src/csv.js")).toBe(CSV);
});
