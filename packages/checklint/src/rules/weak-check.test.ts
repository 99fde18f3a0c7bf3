import { expect, test } from "vitest";
import { findingsOf, inShell, lines } from "../lint.fixture.ts";

test.each([
  ["npx vitest run --passWithNoTests", "passes when it finds no test"],
  ["python -m pytest --co -q", "runs no test"],
  ["cargo test --no-run", "runs no test"],
  ["go test -run '^$' ./...", "runs no test"],
  ["./gradlew build -x test", "runs no test"],
  ["jest -u", "rewrites what it should compare"],
  ["prettier --write .", "formats, and checks nothing"],
  ["gofmt -l .", "exits 0 whatever it reports"],
  ["curl -sS localhost/health", "exits 0 on an HTTP error"],
  ["N/A", "reads like words"],
  ["cat out.json", "only shows that a file can be read"],
  ["git diff --stat", "exits 0 whatever it shows"],
  ["find . -name out.json", "whether or not it finds anything"],
  ["pytest --version", "only shows that the program starts"],
  ["cd api && echo ok", "only changes the folder"],
  ["docker run --rm app true", "only starts a container"],
  ["if [ -f tests/a.py ]; then pytest; fi", "can exit 0 without running `pytest`"],
  ["t | grep -q 'all good'", "The status of `t` is lost: only its output is judged."],
  ['out=$(t); test "$out" = ok', "The status of `t` is lost"],
  ['n=$(t | wc -l); test "$n" -gt 3', "The status of `t` is lost"],
])("%s", async (line, words) => {
  expect(await findingsOf(line, { shell: true })).toMatchObject([
    { code: "WEAK_CHECK", severity: "warning", message: expect.stringContaining(words) },
  ]);
});

test.each(lines`
  curl -fsS localhost/health
  prettier --check .
  git diff --exit-code
  node --version && t
  cat out.json && t
`)("%s is not weak", async (line) => {
  expect(await inShell(line)).toEqual([]);
});
