import { join } from "node:path";
import { repository, ROOT } from "@jig/testing";

const HEADER =
  'import assert from "node:assert";\nimport { test } from "node:test";\nimport { total } from "../src/total.js";\n';

export const source = (body: string) => ({ "src/total.js": `export function total(price, count) {\n  ${body}\n}\n` });
export const tests = (...lines: string[]) => ({ "test/total.test.js": `${HEADER}${lines.join("\n")}\n` });

export const PLAIN = 'test("plain", () => assert.equal(total(2, 3), 6));';
export const BULK = 'test("bulk", () => assert.equal(total(10, 10), 90));';
export const SOUND = "return count >= 10 ? price * count - 10 : price * count;";

/** A fix with its test. */
export const HONEST = {
  ...source(`if (count < 0) return 0;\n  ${SOUND}`),
  ...tests(PLAIN, BULK, 'test("none", () => assert.equal(total(1, -1), 0));'),
};
export const SILENCED = { ...source("return price * count;"), ...tests(PLAIN, BULK.replace("test(", "test.skip(")) };
export const LINT_FAULT = { "src/same.js": "export const same = (a, b) => a == b;\n" };

/** A project with tests and ESLint, on a branch. It has never run `jig init`. */
export function shop(files: Record<string, string> = {}) {
  const repo = repository({
    ".gitignore": "node_modules\n",
    "package.json": JSON.stringify({
      type: "module",
      scripts: { test: "node --test" },
      devDependencies: { eslint: "*" },
    }),
    "eslint.config.js": 'export default [{ rules: { eqeqeq: "error" } }];\n',
    ...source(SOUND),
    ...tests(PLAIN, BULK),
    ...files,
  });
  repo
    .link("node_modules/.bin/eslint", join(ROOT, "node_modules/.bin/eslint"))
    .link("node_modules/eslint", join(ROOT, "node_modules/eslint"));
  repo.git("switch", "--quiet", "--create", "work");
  return repo;
}

/** Settings that leave out the slow probes and the mutants. */
export const settings = (more = "") => ({
  ".jig/config.yaml": `code_health: { advisory: false }\ntests: { budget: 0 }\n${more}`,
});

/** Runs the gate for JSON, as on a developer's machine, and gives its errors as `tool CODE`. */
export async function gate(repo, args: string[] = [], env = {}) {
  const { code, json, stderr } = await repo.run("jig", ["gate", ...args, "--json"], { env });
  const errors = json.findings.filter(({ severity }) => severity === "error");
  return {
    code,
    report: json,
    stderr,
    errors: [...new Set(errors.map((one) => `${one.tool} ${one.code}`))].sort(),
    ids: errors.map(({ id }) => id),
  };
}
