import { submitReview } from "@jig/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { BLOCKER, invoices, isSecondLook, listedIds, NIT, useModel } from "../review.fixture.ts";
import { findQuote } from "./quotes.ts";

test.each([
  [{ line: 900 }, "names line 900, but src/csv.js has 4 lines"],
  [{ quote: "eval(fields)" }, "has a quote that is not in src/csv.js"],
  [{ quote: null }, "needs a line and a quote"],
  [{ file: "src/tsv.js" }, "names a file that cannot be read"],
  [{ file: "../csv.js" }, "names a file that cannot be read"],
  [{ file: null }, "names no file"],
])("a blocker with %j may be corrected, and is no verdict if it is not", async (wrong, why) => {
  const repo = invoices();
  const bad = submitReview([{ ...BLOCKER, ...wrong }]);
  await useModel([bad]);
  await expect(repo.review()).rejects.toMatchObject({ code: "UNGROUNDED", message: expect.stringContaining(why) });
  expect(repo.exists(repo.evidenceFile())).toBe(false);

  const server = await useModel([bad, submitReview([BLOCKER])]);
  expect((await repo.review({ secondLook: false })).findings).toMatchObject([{ file: "src/csv.js", line: 3 }]);
  expect(server.requests[1].results).toEqual([{ isError: true, text: expect.stringContaining(why) }]);
});

test.each([
  ["a line that is a little off", { line: 1 }, { line: 3 }],
  ["other spacing, over two lines", { line: 2, quote: "fields.map( String );\nreturn cells" }, { line: 2 }],
  ["a quote with its line number and diff sign", { quote: "3\t+  return cells.join" }, { line: 3 }],
  ["a path that starts with ./", { file: "./src/csv.js" }, { file: "src/csv.js" }],
  ["no place", { file: null, line: null, quote: null }, { file: undefined }],
  [
    "a file that should exist",
    { file: "csv.test.js", line: null, quote: null },
    { file: undefined, message: `csv.test.js: ${BLOCKER.text}` },
  ],
  [
    "a deleted file",
    { file: "src/total.js", line: 1, quote: "export const total" },
    { file: "src/total.js", line: undefined },
  ],
])("a blocker with %s is taken at once", async (_name, given, kept) => {
  const repo = invoices();
  repo.remove("src/total.js");
  const server = await useModel([submitReview([{ ...BLOCKER, ...given }], { verdict: "pass" })]);
  expect(await repo.review({ secondLook: false })).toMatchObject({
    verdict: "needs-changes",
    findings: [{ code: "BLOCKER", ...kept }],
  });
  expect(server.requests).toHaveLength(1);
});

test("a nit only loses the part of its place that is not true", async () => {
  await useModel([submitReview([{ ...NIT, line: 900 }])]);
  expect((await invoices().review()).findings).toMatchObject([
    { file: "src/csv.js", line: undefined, quote: undefined },
  ]);
});

test("a verdict other than pass is a fault even with no blocker", async () => {
  await useModel([submitReview([], { verdict: "fail" })]);
  expect(await invoices().review()).toMatchObject({ status: "findings", findings: [{ code: "NOT_PASSED" }] });
});

test("any line is found where it is, whatever is repeated around it", () => {
  const lines = fc.array(fc.stringMatching(/^[ab ]{0,3}$/), { minLength: 1 });
  fc.assert(
    fc.property(lines, fc.nat(), (text, pick) => {
      const index = pick % text.length;
      expect(findQuote(text, text[index], index + 1)).toBe(text[index].trim() === "" ? undefined : index + 1);
    }),
  );
});

const other = { ...BLOCKER, line: 2, quote: "fields.map(String)", text: "null is lost." };
const secondLook = (findings, answer) => (request) =>
  isSecondLook(request) ? answer(listedIds(request)) : submitReview(findings, { reasoning: "FIRST-REASONING" });
const refutation = (id) => ({ tag: "nit", text: `REFUTED ${id}: every caller passes numbers.` });

test("a refuted blocker stays in the evidence as a nit, with the reason", async () => {
  const repo = invoices();
  const server = await useModel(secondLook([BLOCKER], ([id]) => submitReview([refutation(id)])));
  const { code, stdout } = await repo.run("review", ["craft"]);
  expect([code, stdout]).toEqual([0, expect.stringContaining("(refuted: every caller passes numbers.)")]);
  expect(await repo.evidence()).toMatchObject({
    verdict: "pass",
    findings: [{ ...BLOCKER, tag: "nit", refuted: "every caller passes numbers." }],
  });
  const [first, second] = server.requests;
  expect([second.turn, second.tools]).toEqual([0, first.tools]);
  expect(second.text).not.toContain("FIRST-REASONING");
});

test.each([
  ["only another is refuted", ([, id]) => submitReview([refutation(id)])],
  ["it passes in silence", () => submitReview()],
  ["it repeats the first answer", () => submitReview([BLOCKER])],
  ["it refutes with no reason", ([id]) => submitReview([{ tag: "nit", text: `REFUTED ${id}:` }])],
  ["it says NOT REFUTED", ([id]) => submitReview([{ tag: "nit", text: `NOT REFUTED ${id}: it is real.` }])],
  ["it both refutes and upholds", ([id]) => submitReview([refutation(id), { tag: "blocker", text: `${id}: real.` }])],
])("a blocker stands where %s", async (_name, answer) => {
  await useModel(secondLook([BLOCKER, other], answer));
  const { verdict, findings } = await invoices().review();
  expect([verdict, findings.find(({ line }) => line === 3).code]).toEqual(["needs-changes", "BLOCKER"]);
});

test("where the second look fails, the blocker stands, both are named, and --force tries it again", async () => {
  const repo = invoices();
  await useModel(secondLook([BLOCKER], () => ({ status: 400 })));
  const { code, stderr } = await repo.run("review", ["craft"]);
  expect([code, stderr]).toEqual([1, expect.stringContaining("could not grade — the second look failed")]);
  await useModel(secondLook([BLOCKER], ([id]) => submitReview([refutation(id)])));
  expect(await repo.review({ force: true })).toMatchObject({ verdict: "pass", earlier: [{ outcome: "refuted" }] });
});

test("a limit that is hit in the second look is no verdict", async () => {
  await useModel([submitReview([BLOCKER])]);
  await expect(invoices().review({ maxTokens: 200 })).rejects.toMatchObject({ code: "TOKEN_LIMIT" });
});

test("--no-second-look makes one call", async () => {
  const server = await useModel([submitReview([BLOCKER])]);
  expect((await invoices().run("review", ["craft", "--no-second-look"])).code).toBe(1);
  expect(server.requests).toHaveLength(1);
});
