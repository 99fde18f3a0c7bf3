import { expect, test } from "vitest";
import { BLOCKING, invoices, PASSING, SPEC } from "../review.fixture.ts";

const lastLine = ({ stdout }) => stdout.trimEnd().split("\n").at(-1);
const record = async (repo, pass, input, ...more) =>
  lastLine(
    await repo.run("review", ["record-review", ...more, "--pass", pass, "--reviewer", "me", "--summary-file", "-"], {
      input,
    }),
  );

test("each review of a slice ends with what the gate needs next", async () => {
  const repo = invoices();
  expect(lastLine(await repo.run("review", ["check-reviews"]))).toBe(`next: review compliance ${SPEC} 012-02`);
  expect(await record(repo, "compliance", PASSING)).toBe(`next: review all ${SPEC} 012-02`);
  expect(await record(repo, "craft", BLOCKING)).toMatch(/^next: fix each blocker .*`workflow waive/);
  const [{ id }] = (await repo.run("review", ["all", "--json"])).json.findings;
  const move = `next: workflow transition ${SPEC} 012-02 REVIEWED`;
  expect(lastLine(await repo.run("workflow", ["waive", id, "--reason", "Numbers only."]))).toBe(move);
  expect(lastLine(await repo.run("review", ["all"]))).toBe(move);
});

test.each([
  ["a pass that the slice does not need", "arch", {}],
  ["a slice that is DONE", "craft", { status: "DONE" }],
])("a blocker is never followed by advice to go on: %s", async (_, pass, slice) => {
  const repo = invoices({}, slice);
  for (const other of ["compliance", "craft"].filter((name) => name !== pass))
    await record(repo, other, PASSING, SPEC, "012-02");
  expect(await record(repo, pass, BLOCKING, SPEC, "012-02")).toMatch(/^next: fix each blocker/);
});
