import { expect, test } from "vitest";
import { findingsOf, inShell, lines } from "../lint.fixture.ts";

test.each(lines`
  t; u
  t && echo ok; u
  t; rm -rf tmp
  t | head -20
  t |& tee log.txt
  t | grep error | wc -l
  t | sed 's/a/b/' | sort
  t | jq .
  t | tail -3 && u
  t | tail -3; exit \${PIPESTATUS[1]}
  set -o pipefail; sh -c 't | tail'
  set -e; ! grep -q TODO f; t
  set -e; t && u; v
  set -e; set +e; t; u
  t; rc=$?; u
  t || { echo failed; false; }; u
  t & u
  t & u & wait
  for f in *.py; do t "$f"; done
  git ls-files | while read f; do t "$f"; done
`)("%s", async (line) => {
  expect(await inShell(line)).toContain("MASKED_FAILURE");
});

test.each(lines`
  set -euo pipefail; t | tee log.txt; u
  bash -o pipefail -c 't | tail'
  t | tail -3; exit \${PIPESTATUS[0]}
  t; rc=$?; clean-up; exit $rc
  t; test $? -eq 2
  t; if [ $? -ne 0 ]; then exit 1; fi; u
  t; exit
  t & a=$!; u & b=$!; wait $a && wait $b
  t & wait %1
  npm run dev & sleep 2; curl -f localhost
  cd api; export CI=1; t
  [ -f .env ] && . .env; t
  source .venv/bin/activate; t
  grep -q TODO f && exit 1; t
  echo input | t
  cat out.json | jq -e .ok
  find . -name '*.py' | xargs t
  for f in *.py; do t "$f" || exit 1; done
  trap 'exit 1' ERR; t; u
`)("%s keeps its failures", async (line) => {
  expect(await inShell(line)).toEqual([]);
});

test.each([
  ["t | tail -3", "`| tail -3` drops the status of `t`: a pipeline has only that of its last command."],
  ["t; u", "`; u` drops the status of `t`."],
  ["t &", "`&` drops the status of `t`, and no `wait $!` asks for it."],
])("the message for %s names the place", async (line, message) => {
  expect(await findingsOf(line, { shell: true })).toMatchObject([{ message }]);
});

test("a long line takes no exponential time", async () => {
  const line = Array.from({ length: 150 }, (_, n) => `a${n} || b${n} | c${n}`).join("; ");
  expect(await inShell(line)).toEqual(["MASKED_FAILURE"]);
});
