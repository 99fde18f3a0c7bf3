import { shellQuote } from "@jig/core/internal";
import { isRunning, project } from "@jig/testing";
import { expect, test } from "vitest";
import { BLOCKING, invoices, PASSING } from "../review.fixture.ts";

function reviewer(answer) {
  const folder = project({
    answer,
    "my reviewer": '#!/bin/sh\ncd "$(dirname "$0")"\ncat >> prompts\necho "$JIG_REVIEW_MODEL" > model\ncat answer\n',
  });
  return Object.assign(folder, { program: folder.path("my reviewer") });
}

test("a program gets the prompt on stdin and answers in the envelope", async () => {
  const own = reviewer(PASSING);
  const { code, json } = await invoices().run("review", [
    "craft",
    "--reviewer-command",
    own.program,
    "--model",
    "local",
    "--json",
  ]);
  expect([code, json.reviewer, json.verdict, json.reasoning]).toEqual([0, "command", "pass", "It is sound."]);
  expect(own.read("prompts")).toMatch(/rubric of the craft pass[^]*VERDICT: <[^]*3\t {2}return cells/);
  expect(own.read("model")).toBe("local\n");
});

test("a blocker with a true line and no quote is asked for one, and then stands with that line as its quote", async () => {
  const own = reviewer(BLOCKING.replace("needs-changes", "pass"));
  const report = await invoices().review({ reviewerCommand: `sh ${shellQuote(own.program)} --any-flag` });
  expect(report).toMatchObject({ verdict: "needs-changes", findings: [{ line: 3, quote: 'return cells.join(",");' }] });
  expect(own.read("prompts")).toContain("needs a line and a quote");
});

test("another command is another reviewer, whose verdict is not reused", async () => {
  const repo = invoices();
  const [one, other] = [reviewer(PASSING), reviewer(PASSING)];
  const reused = [];
  for (const { program } of [one, one, other]) reused.push((await repo.review({ reviewerCommand: program })).reused);
  expect(reused).toEqual([false, true, false]);
});

test.each([
  ["echo 'VERDICT: pass'; echo out of credit >&2; exit 3", "REVIEWER_FAILED", "exited 3: out of credit"],
  ["no-such-reviewer", "REVIEWER_FAILED", "exited 127"],
  ["echo looks fine", "BAD_ANSWER", "no line `VERDICT"],
  ["cat", "BAD_ANSWER", "no line `VERDICT"],
  [
    "printf 'VERDICT: fail\\nSPECIFIC ISSUES:\\n- [blocker] src/csv.js:900 - wrong\\n'",
    "UNGROUNDED",
    "src/csv.js has 4 lines",
  ],
])("`%s` gives no verdict", async (reviewerCommand, code, cause) => {
  await expect(invoices().review({ reviewerCommand })).rejects.toMatchObject({
    code,
    message: expect.stringContaining(cause),
  });
});

test("a program that hangs is ended, with its children", async () => {
  const repo = invoices();
  await expect(
    repo.review({ reviewerCommand: "sleep 600 & echo $! > pid; wait", timeoutSeconds: 2 }),
  ).rejects.toMatchObject({ code: "TIMEOUT" });
  await expect.poll(() => isRunning(Number(repo.read("pid"))), { timeout: 20_000 }).toBe(false);
});
