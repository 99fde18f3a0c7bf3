import { needs, project } from "@jig/testing";
import { expect, test } from "vitest";
import { NEVER_FAIL } from "../commands/never-fail.ts";
import { WRAPPERS } from "../commands/wrappers.ts";
import { codesOf, findingsOf, inShell, lines } from "../lint.fixture.ts";

const everyFlag = NEVER_FAIL.flatMap(({ tools, seenIn, flags }) =>
  (tools ?? seenIn).split(" ").flatMap((tool) => flags.split(" ").map((flag) => [tool, flag])),
);

test.each(everyFlag)("%s %s", async (tool, flag) => {
  expect(await findingsOf(`${tool} ${flag} src`)).toMatchObject([{ code: "FORCED_EXIT", fix: `${tool} src` }]);
});

test.each(WRAPPERS.flatMap(({ commands, operands = 0 }) => commands.map((command) => command + " 5".repeat(operands))))(
  "it sees through %s",
  async (wrapper) => {
    expect(await findingsOf(`${wrapper} flake8 --exit-zero`)).toMatchObject([{ fix: `${wrapper} flake8` }]);
  },
);

test.each([
  ["golangci-lint run --issues-exit-code 0 ./...", "golangci-lint run ./..."],
  [
    "env -u CI A=1 nice -n 5 .venv/bin/python3.12 -m ruff check -e",
    "env -u CI A=1 nice -n 5 .venv/bin/python3.12 -m ruff check",
  ],
  ["npx -y knip@5 --no-exit-code", "npx -y knip@5"],
  ["python3 -u -W error -m ruff check -e", "python3 -u -W error -m ruff check"],
  ["uv --quiet run --exclude-newer 2025-01-01 ruff check -e", "uv --quiet run --exclude-newer 2025-01-01 ruff check"],
  ["docker compose -f ci.yml run --rm app make -i", "docker compose -f ci.yml run --rm app make"],
  ["sudo -n make -i", "sudo -n make"],
  ["make -ki test", "make -k test"],
  ["gmake -isj4 test", "gmake -sj4 test"],
  ["make -iCinfra", "make -Cinfra"],
  ["npx -y -p knip -c 'knip --no-exit-code'", "npx -y -p knip -c 'knip'"],
  ["npm exec --call='make -i test'", "npm exec --call='make test'"],
  ["./mvnw verify -fn", "./mvnw verify"],
  ["yarn knip --no-exit-code", "yarn knip"],
  ["find . -name '*.js' -exec node --check {} \\;", undefined],
])("%s", async (line, fix) => {
  expect((await findingsOf(line)).map((finding) => [finding.code, finding.fix])).toEqual([["FORCED_EXIT", fix]]);
});

test.each(lines`
  golangci-lint run --issues-exit-code 1
  ruff check --exit-non-zero-on-fix
  grep -q -- --exit-zero ci.yml
  pytest -x
  pylint --fail-under 0 --fail-on=E src
  checkov -d . --soft-fail --hard-fail-on HIGH
  python tool.py -m make -i
  git push --force
  make -Cinfra -kfci.mk
  mvn -ki
  npx -c 'make test'
  npx eslint -c 'make -i'
  npm test -c 'make -i'
`)("%s has no such flag", async (line) => {
  expect(await codesOf(line)).toEqual([]);
});

test("the script of `npx -c` is judged as shell", async () => {
  expect(await findingsOf("npx -c 'jest || true'")).toMatchObject([{ code: "FALLBACK_ARM", fix: "npx -c 'jest'" }]);
});

test("a tool whose output is judged may exit 0", async () => {
  expect(await inShell("ruff check --exit-zero --output-format json | jq -e 'length < 5'")).toEqual([]);
});

needs("ruff", "make", "jest").concurrent.for([
  "ruff check --no-cache --exit-zero",
  "ruff check --no-cache -e",
  "make -i",
  "make -ki",
  "jest --testFailureExitCode=0",
])("the real `%s` passes on a fault, and its fix does not", async (line) => {
  const faulty = project({
    "a.py": "import os\n",
    Makefile: "all:\n\tfalse\n",
    "package.json": "{}",
    "a.test.js": "test('a', () => expect(1).toBe(2));",
  });
  const [{ fix }] = await findingsOf(line);
  expect((await faulty.shell(line)).code).toBe(0);
  expect((await faulty.shell(fix)).code).not.toBe(0);
});
