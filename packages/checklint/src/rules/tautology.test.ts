import { expect, test } from "vitest";
import { findingsOf, inShell, lines } from "../lint.fixture.ts";

test.each(lines`
  "true"
  CI=1 /usr/bin/env timeout 5 true
  sh -c 'exit 0'
  sh -c ''
  A=1
  pixi run echo ok
  hatch run env A=1 true
  pdm run python -c pass
  npx -c 'echo ok'
  ls -la
  pwd && date
  true || t
  exit 0; t
  ! false
  echo "$(t)"
  echo ok | tail -1
  test ok
  test 2 -gt 1 -a ! -z a
  [ -d . ]
  [ "$a"="$b" ]
  [ -n $TOKEN ]
  [ "$a" = "$a" ]
  [[ a == a || -f out ]]
  (( 1 ))
  python3 -c "print('ok')"
  node -e 'process.exit(0)'
`)("%s always passes", async (line) => {
  expect(await findingsOf(line, { shell: true })).toMatchObject([
    { code: "TAUTOLOGY", message: expect.stringContaining("always exits 0") },
  ]);
});

test.each(["false", "exit 1", "test", "[ a = b ]", "test -s /dev/null", "t; exit 1", "t && false"])(
  "%s never passes",
  async (line) => {
    expect(await findingsOf(line, { shell: true })).toMatchObject([
      { code: "TAUTOLOGY", message: expect.stringContaining("can never exit 0") },
    ]);
  },
);

test.each(lines`
  ./true
  ./test
  hatch run test
  hatch run fmt --check
  pixi run -e dev fmt --check
  pdm run fmt --check
  uv run fmt
  pipenv run sync
  rye run tree
  python -m test
  ls out.json
  test -d build
  test -f *.json
  test -z "$(gofmt -l .)"
  test "$(t)" = ok
  [ -n "$TOKEN" ]
  [[ $out == ok* ]]
  : "\${TOKEN:?}"
  out=$(t)
  python -c "import app"
  node -e "require('./app')"
  sh -c "$COMMAND"
  command -v ruff
  awk '$1 > 5 { exit 1 }' counts.txt
  sha256sum -c sums.txt
  constructor
`)("%s depends on something", async (line) => {
  expect(await inShell(line)).toEqual([]);
});

test("`sudo -n true` fails where a password is needed, so it is weak and not constant", async () => {
  expect(await inShell("sudo -n true")).toEqual(["WEAK_CHECK"]);
});
