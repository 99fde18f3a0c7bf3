import { project } from "@jig/testing";
import { expect, test } from "vitest";
import { codesOf, findingsOf, lines } from "../lint.fixture.ts";

const manifest = (scripts) => JSON.stringify({ scripts });
const { root, path } = project({
  "package.json": `\ufeff${manifest({
    test: "jest || true",
    unit: "jest",
    ci: "npm run lint && npm t",
    lint: "eslint .",
    "all:a": "eslint .",
    "all:b": "jest || true",
    ping: "npm run pong",
    pong: "npm run ping",
    placeholder: 'echo "Error: no test specified" && exit 1',
    idle: "echo ok",
    prehooked: "eslint .",
    hooked: "echo ok",
    tidy: "jest",
    pretidy: "rm -rf tmp; setup | tail",
    posttidy: "upload || true",
    lenient: "jest || true",
    postlenient: "upload",
    broken: "jest 'open",
    odd: 5,
  })}`,
  "src/a.js": "",
  "api/package.json": manifest({ test: "vitest run", piped: "vitest run | tail" }),
  "web/package.json": manifest({ test: "echo ok" }),
  "bad/package.json": "{",
});
const codes = (line, cwd = root) => codesOf(line, { cwd, shell: true });

test("a finding names the script, and has no fix, since the line itself is sound", async () => {
  expect(await findingsOf("npm test", { cwd: root })).toEqual([
    {
      code: "FALLBACK_ARM",
      severity: "error",
      line: 1,
      message: 'In script "test" of package.json: `|| true` forces success, so a failure of `jest` is lost.',
    },
  ]);
  expect((await findingsOf("npm --prefix api run piped", { cwd: root }))[0].message).toContain(
    'In script "piped" of api/package.json',
  );
});

test.each(lines`
  npm --silent run-script test
  npm run ci
  pnpm test
  yarn test --ci
  yarn run test
  bun run test
  node --run test
  npx run-s lint all:*
  cross-env CI=1 npm test
  cd src && npm test
  (cd api && npm test) && npm test
  npm run lenient
`)("%s reaches the faulty script", async (line) => {
  expect(await codes(line)).toEqual(["FALLBACK_ARM"]);
});

test.each(lines`
  npm run unit
  npm run tidy
  npm run ping
  npm run odd
  npm run constructor
  npm run absent
  npm ci
  bun test
  cd api && npm test
  cd "$PACKAGE" && npm test
  cd nowhere && npm test
  cd bad && npm test
  env -C api npm test
  npm test --prefix=api
  npm test -w api
  npm test -w api -w web
  npm test --workspace=api -w web
  npm test --workspaces
  pnpm -C api test
  pnpm --filter api test
  yarn --cwd api test
  docker exec app npm test
`)("%s does not", async (line) => {
  expect(await codes(line)).toEqual([]);
});

test.each([
  ["npm run placeholder", "TAUTOLOGY"],
  ["npm test -w web", "TAUTOLOGY"],
  ["npm run idle", "TAUTOLOGY"],
  ["npm run hooked", "WEAK_CHECK"],
  ["npm run hooked --ignore-scripts", "TAUTOLOGY"],
  ["npm run broken", "SYNTAX"],
  ["npm run absent --if-present", "FORCED_EXIT"],
  ["npm run unit -- --passWithNoTests", "WEAK_CHECK"],
  ["pnpm unit --testFailureExitCode=0", "FORCED_EXIT"],
])("%s is %s", async (line, code) => {
  expect(await codes(line)).toEqual([code]);
});

test("the nearest package.json counts", async () => {
  expect(await codes("npm test", path("src"))).toEqual(["FALLBACK_ARM"]);
  expect(await codes("npm test", path("api"))).toEqual([]);
});
