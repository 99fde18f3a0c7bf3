import { ROOT } from "@jig/testing";
import { ESLint } from "eslint";
import { expect, test } from "vitest";

const eslint = new ESLint({ cwd: ROOT });

test.each([
  ["workflow", 'import "@jig/checklint";', true],
  ["review", 'import "@jig/workflow";', true],
  ["core", 'import "@jig/checklint";', false],
  ["checklint", 'export * from "@jig/code-health";', false],
  ["workflow", 'await import("@jig/review");', false],
  ["workflow", 'import "@jig/wiki-check";', false],
  ["jig", 'import "../../core/src/errors.ts";', false],
])("in %s, %s passes lint: %s", async (name, code, isAllowed) => {
  const [{ messages }] = await eslint.lintText(code, { filePath: `packages/${name}/src/sample.ts` });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(isAllowed ? [] : ["no-restricted-syntax"]);
});
