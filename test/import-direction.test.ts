import { ROOT } from "@jig/testing";
import { ESLint } from "eslint";
import { expect, test } from "vitest";

const eslint = new ESLint({ cwd: ROOT });

test.each([
  ["workflow", 'import "@jig/checklint/internal";', true],
  ["review", 'import "@jig/workflow/internal";', true],
  ["core", 'import "@jig/checklint/internal";', false],
  ["checklint", 'export * from "@jig/code-health/internal";', false],
  ["workflow", 'await import("@jig/review/internal");', false],
  ["workflow", 'import "@jig/wiki-check/tool";', true],
  ["wiki-check", 'import "@jig/workflow/internal";', false],
  ["review", 'import "@jig/workflow";', false],
  ["jig", 'import "../../core/src/errors.ts";', false],
])("in %s, %s passes lint: %s", async (name, code, isAllowed) => {
  const [{ messages }] = await eslint.lintText(code, { filePath: `packages/${name}/src/sample.ts` });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(isAllowed ? [] : ["no-restricted-syntax"]);
});
