import { expect } from "vitest";
import { RUNNERS, sampleFiles, SAMPLES, shop, withRunner } from "../samples.fixture.ts";
import { prove } from "./mutants.fixture.ts";

const javascript = `function fee(count) {
  if (count > 100) {
    return 0;
  }
  if (count > 10) {
    return 1;
  }
  return 2;
}
function spare(sum) {
  return sum + 1;
}
module.exports.fee = fee;
`;

/** `fee` has a branch that no test takes, and nothing calls `spare`. */
const ADDED = {
  js: javascript,
  py: "def fee(count):\n    if count > 100:\n        return 0\n    if count > 10:\n        return 1\n    return 2\ndef spare(amount):\n    return amount + 1\n",
  go: "func fee(count int) int {\n\tif count > 100 {\n\t\treturn 0\n\t}\n\tif count > 10 {\n\t\treturn 1\n\t}\n\treturn 2\n}\nfunc spare(sum int) int {\n\treturn sum + 1\n}\n",
  rs: "pub fn fee(count: i32) -> i32 {\n    if count > 100 {\n        return 0;\n    }\n    if count > 10 {\n        return 1;\n    }\n    2\n}\npub fn spare(sum: i32) -> i32 {\n    sum + 1\n}\n",
};

for (const name of RUNNERS) {
  withRunner(name)(`${name}: each gap is named at its line, and what is tested is not`, async () => {
    const { source, test, equal, call } = SAMPLES[name];
    const tests = {
      discount: test("discount", equal(call("total(10, 10)"), 80)),
      few: test("few", equal(call("fee(1)"), 2)),
      more: test("more", equal(call("fee(11)"), 1)),
    };
    const edit = (text) =>
      text.replace("count - 10", "count - 20").replace(/(\w+) \/ 10/, "$1 * 2 / 20") + ADDED[source.slice(-2)];
    const files = sampleFiles(name, tests, edit);
    const lineOf = (text) => `${source}:${files[source].split("\n").findIndex((line) => line.includes(text)) + 1}`;
    const repo = shop(name).write(files);
    const before = repo.git("status", "--porcelain");
    const { code, found, counts } = await prove(repo);
    expect([code, found]).toEqual([
      0,
      [`UNNOTICED ${lineOf("/ 20")}`, `UNTESTED ${lineOf("> 100")}`, `UNTESTED ${lineOf("spare")}`],
    ]);
    expect(counts).toEqual({ noticed: 3, unnoticed: 3 });
    expect(repo.git("status", "--porcelain")).toBe(before);
  });
}
