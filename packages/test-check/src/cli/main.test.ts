import { project } from "@jig/testing";
import { expect, test } from "vitest";
import { sampleFiles, SAMPLES, shop } from "../samples.fixture.ts";

const { skipped, equal } = SAMPLES["node:test"];
const skipping = (files = {}) =>
  shop("node:test", files).write(
    sampleFiles("node:test", { discount: skipped("discount", equal("shop.total(10, 10)", 90)) }),
  );

test.concurrent.each([
  ["text", /^test\/price\.test\.js:7.*TEST_SKIPPED.*\n {2}- it\("discount".*\n {2}\+ it\.skip\n/],
  ["summary", /TEST_SKIPPED/],
  ["github", /^::error file=test\/price\.test\.js,line=7/],
  ["sarif", /"ruleId": ?"TEST_SKIPPED"/],
])("--format %s", async (format, pattern) => {
  const { code, stdout } = await skipping().run("test-check", ["diff", "--format", format]);
  expect([code, stdout]).toEqual([1, expect.stringMatching(pattern)]);
});

test.concurrent.each([
  [[], "no command was given"],
  [["proove"], "prove"],
  [["diff", "--base", "nowhere"], "nowhere"],
  [["diff", "a", "b"], "more than one folder"],
  [["prove", "--budget", "-1"], "--budget"],
])("%j is exit 2", async (args, cause) => {
  const { code, stderr } = await shop("node:test").run("test-check", args);
  expect([code, stderr]).toEqual([2, expect.stringContaining(cause)]);
});

test.concurrent("diff needs a repository, and no runner", async () => {
  expect((await project(sampleFiles("mocha")).run("test-check", ["diff"])).code).toBe(2);
  expect((await shop("pytest").write({ "README.md": "hi" }).run("test-check", ["diff"])).code).toBe(0);
});

test.concurrent("jig check reads the tests only where gate.tools asks for it", async () => {
  const toolsOf = async (repo) =>
    (await repo.run("jig", ["check", "--base", "main", "--json"])).json.tools.map(
      ({ tool, status }) => `${tool} ${status}`,
    );
  expect((await toolsOf(skipping())).join()).not.toContain("test-check");
  expect(await toolsOf(skipping({ ".jig/config.yaml": "gate:\n  tools: [test-check]\n" }))).toContain(
    "test-check findings",
  );
  const { code, stderr } = await skipping({ ".jig/config.yaml": "gate:\n  tools: [test-chek]\n" }).run("jig", [
    "check",
  ]);
  expect([code, stderr]).toEqual([2, expect.stringContaining("test-check")]);
});
