import { expect, test } from "vitest";
import { found, scan, workflow, WORKFLOW } from "./sources.fixture.ts";

/** The first script is on line 3. */
const manifest = (scripts) => JSON.stringify({ scripts }, null, 2);

test.each([
  [{ build: "tsc", test: "jest || true" }, ["4 FALLBACK_ARM"]],
  [{ check: "eslint .; jest" }, ["3 MASKED_FAILURE"]],
  [{ ci: "npm run all || true", all: "npm run all && vitest run" }, ["3 FALLBACK_ARM"]],
  [{ "test:e2e": "node run.js || echo not ok" }, ["3 TAUTOLOGY"]],
  [{ ci: "mvn clean test || true" }, ["3 FALLBACK_ARM"]],
  [{ ci: "make clean test || true" }, ["3 FALLBACK_ARM"]],
  [{ ci: "mypy --install-types --non-interactive . || true" }, ["3 FALLBACK_ARM"]],
  [{ "test:reset": "rm -rf tmp || true" }, []],
  [{ test: "echo ok" }, ["3 TAUTOLOGY"]],
  [{ test: "echo no tests yet" }, ["3 TAUTOLOGY?"]],
  [{ test: 'echo "Error: no test specified" && exit 1' }, []],
  [{ clean: "rm -r dist || true", dev: "tsc -w & vitest --watch", fix: "eslint --fix .; prettier -w ." }, []],
  [{ test: "tape test/*.js | tap-spec", odd: 1 }, []],
])("%j gives %j", async (scripts, findings) => {
  expect(await found({ "package.json": manifest(scripts) })).toEqual(findings);
});

test("a script's fault is reported once, where it is written, and not in a fixture", async () => {
  const text = manifest({ test: "jest || true" });
  const files = { "package.json": text, "test/fixtures/a/package.json": text, [WORKFLOW]: workflow("run: npm test") };
  expect((await scan(files)).findings).toMatchObject([{ file: "package.json", line: 3 }]);
});

test("a manifest that is not JSON gets no verdict, and below the top is only named", async () => {
  expect(await scan({ "a/package.json": "{" })).toMatchObject({ status: "clean", omissions: [{}] });
  expect((await scan({ "package.json": "{" })).ungraded).toMatchObject([{ code: "UNREADABLE", file: "package.json" }]);
});
