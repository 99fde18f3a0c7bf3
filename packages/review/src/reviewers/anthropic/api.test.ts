import { createServer } from "node:http";
import { connect } from "node:net";
import { submitReview } from "@jig/testing";
import { expect, onTestFinished, test } from "vitest";
import { BLOCKER, invoices, NIT, useModel } from "../../review.fixture.ts";

const READ = { calls: [["read_file", { path: "src/total.js" }]] };
const review = (repo = invoices(), env = {}) => repo.run("review", ["craft", "--no-second-look"], { env });

test("no field or heading is called reasoning, though the evidence keeps that key", async () => {
  const server = await useModel([submitReview([], { summary: "All of it." })]);
  const repo = invoices();
  const { stdout: printed } = await repo.run("review", ["craft", "--print-prompt"]);
  await repo.review();
  expect(JSON.stringify(server.requests[0].body) + printed).not.toMatch(/reasoning/i);
  expect((await repo.evidence()).reasoning).toBe("All of it.");
  expect(server.requests[0].body.max_tokens).toBeGreaterThanOrEqual(64_000);
});

test("findings that come as a string of JSON are read", async () => {
  await useModel([submitReview([], { findings: JSON.stringify([NIT]), reasoning: "Read it." })]);
  expect(await invoices().review()).toMatchObject({ reasoning: "Read it.", findings: [{ code: "NIT" }] });
});

test.each([
  ["JSON that is cut short", { ...submitReview(), fault: "cut-json" }, "cut short"],
  ["two submissions", { calls: [...submitReview().calls, ...submitReview([BLOCKER]).calls] }, "more than once"],
])("%s is no pass", async (_name, reply, cause) => {
  await useModel([reply]);
  expect(await review()).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
});

test("a refusal shows its details, and the way to a review by a person", async () => {
  await useModel([
    { stop: "refusal", stopDetails: { type: "refusal", category: "cyber", explanation: "An exploit." } },
  ]);
  expect((await review()).stderr).toMatch(/refusal \(cyber: An exploit\.\).*person.*record-review/);
});

test("a conversation near its limit is told to submit, and each turn goes back whole", async () => {
  const server = await useModel([
    { ...READ, text: " " },
    { ...READ, usage: { cache_read_input_tokens: 900_000 } },
    submitReview(),
  ]);
  await invoices().review();
  expect(server.requests.map(({ text }) => text.includes("nearly full"))).toEqual([false, false, true]);
  expect(server.requests[1].body.messages[1].content.map(({ type }) => type)).toEqual(["text", "tool_use"]);
});

test.each([
  [{ fault: "invalid" }, "Too long"],
  [{ status: 429, headers: { "retry-after": "3600" } }, "a wait of 3600 s"],
])("%j is named, and not tried again", async (reply, words) => {
  const server = await useModel([reply]);
  expect(await review()).toMatchObject({ code: 2, stderr: expect.stringContaining(words) });
  expect(server.requests).toHaveLength(1);
});

test("a long conversation prints no warning of Node's", async () => {
  await useModel([...Array(14).fill(READ), submitReview()]);
  expect(await review()).toMatchObject({ code: 0, stderr: "" });
});

test("the proxy variables are honoured, NO_PROXY included", async () => {
  const server = await useModel([submitReview()]);
  let tunnels = 0;
  const proxy = createServer().on("connect", (_request, socket) => {
    if (++tunnels > 1) return socket.destroy();
    const upstream = connect(Number(new URL(server.url).port), "127.0.0.1", () =>
      socket.write("HTTP/1.1 200 OK\r\n\r\n"),
    );
    socket
      .on("error", () => {})
      .pipe(upstream.on("error", () => {}))
      .pipe(socket);
  });
  await new Promise((listening) => proxy.listen(0, "127.0.0.1", listening));
  onTestFinished(() => void proxy.close());
  const address = `http://127.0.0.1:${proxy.address().port}`;
  const env = { HTTP_PROXY: address, http_proxy: address };
  expect([(await review(invoices(), env)).code, tunnels]).toEqual([0, 0]);
  expect([(await review(invoices(), { ...env, NO_PROXY: "", no_proxy: "" })).code, tunnels]).toEqual([0, 1]);
  const dropped = await review(invoices(), { ...env, NO_PROXY: "", no_proxy: "" });
  expect(dropped).toMatchObject({ code: 2, stderr: expect.stringContaining("HTTPS_PROXY") });
});
