import { project } from "@jig/testing";
import { expect, test } from "vitest";
import { codesOf, findingsOf, inShell, lines } from "./lint.fixture.ts";

test.each(lines`
  test -n $(grep -l Widget src/*.ts)
  [ "$(grep -c Widget src/a.ts)" -ge 0 ]
  [ 0 -le "$(ls out | wc -l)" ]
  [[ $(git rev-list --count HEAD) -gt -1 ]]
  [ \${#name} -ge 0 ]
  (( $(wc -l < a.txt) >= 0 ))
  (( 2 > 1 ))
  [ $(wc -l < report.txt) > 10 ]
  test "$n" > 3
  [[ $version == * ]]
  [[ $(cat v.txt) =~ .* ]]
  [ "\${WANT:-none}" = "\${GOT:-none}" ]
  [ "$(cat a 2>/dev/null || echo 0)" -eq "$(cat b || echo 0)" ]
  diff -u out.txt out.txt
  python -c "import a; assert (a.n == 2, 'wrong')"
  python -c "import a; assert len(a.rows) >= 0"
`)("a comparison that always holds is an error: %s", async (line) => {
  expect(await inShell(line)).toEqual(["TAUTOLOGY"]);
});

test.each(lines`
  go fmt ./...
  jq '.version == "2.0.0"' package.json
  yq '.spec.replicas' deploy.yml
  node -e "console.log(require('fs').existsSync('dist/index.js') ? 'PASS' : 'FAIL')"
  node -p "require('./package.json').version === '2.0.0'"
  node -e "console.assert(require('./a').n === 2)"
  node -e "import('./a.js').then(() => console.log('ok')).catch(console.error)"
  python -c "import os; print(os.path.exists('out.csv'))"
  uv run python -c "import a; print('x' in a.names)"
  black --diff .
  isort --diff .
  trivy fs --severity HIGH,CRITICAL .
  semgrep scan --config auto
`)("a command that only prints its answer is weak: %s", async (line) => {
  expect(await inShell(line)).toEqual(["WEAK_CHECK"]);
});

test.each(lines`
  test -n "$(grep -l Widget src/*.ts)"
  [ "$(grep -c Widget src/a.ts)" -gt 0 ]
  [ "$(grep -c Widget src/a.ts)" -ge 1 ]
  [ "$(grep -c Widget src/a.ts)" -eq 0 ]
  [ "$(./balance)" -ge 0 ]
  [ "\${WANT:-a}" = "\${GOT:-b}" ]
  [ -s out.txt ] > /dev/null
  out=$(gofmt -l .); if [ -n "$out" ]; then exit 1; fi
  curl -sf localhost/health | jq -e .ok
  jq -e '.version == "2.0.0"' package.json
  jq . package.json
  python -c "import app; print('ok')"
  python -c "import os, sys; sys.exit(not os.path.exists('out.csv'))"
  python -c "import a; assert (a.n == 2), 'wrong'"
  node -e "import('./a.js').catch((error) => { console.error(error); process.exit(1) })"
  black --check --diff .
  ruff format --diff .
  trivy fs --exit-code=1 .
  uv run --frozen ./check.py a
  uv run --new-switch pytest tests
  docker run -d -p 80:80 img && curl -f localhost
`)("a sound line gets nothing: %s", async (line) => {
  expect(await inShell(line)).toEqual([]);
});

test.each([
  ["npm --loglevel silent test", "TAUTOLOGY"],
  ["npm --some-option 3 run test", "TAUTOLOGY"],
  ["npx --loglevel error true", "TAUTOLOGY"],
  ["uv run --link-mode copy true", "TAUTOLOGY"],
  ["poetry -C x run true", "TAUTOLOGY"],
  ["docker run --cpus 2 img true", "WEAK_CHECK"],
  ["docker run -d img pytest", "FORCED_EXIT"],
  ["docker exec -d app ./check", "FORCED_EXIT"],
])("an option's value is not taken for the command: %s", async (line, code) => {
  const { root } = project({ "package.json": '{ "scripts": { "test": "echo ok" } }' });
  expect(await codesOf(line, { cwd: root })).toEqual([code]);
});

test.each(["uv run --new-option copy true", "docker run --new-option 2 img true"])("%s is unknown", async (line) => {
  expect(await findingsOf(line)).toMatchObject([{ message: expect.stringContaining("runs an unknown command") }]);
});
