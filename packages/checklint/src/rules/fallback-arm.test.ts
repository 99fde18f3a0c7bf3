import { expect, test } from "vitest";
import { findingsOf, inShell, lines } from "../lint.fixture.ts";

test.each(lines`
  t || /bin/true
  t || { echo failed; }
  t || cat log.txt
  t || u || true
  t; echo "exit $?"
  cd api && (t || true)
  lint && { t || true; }
  t || true && rm -rf tmp
  ! grep -q TODO f || echo found
  if t; then echo ok; else echo failed; fi
  for i in 1 2 3; do t && break; sleep 1; done
  trap 'exit 0' EXIT; t
  check() { t || return 0; }; check
  bash -c "t; exit $?"
  eval 't || true'
  cat out.json || true
  timeout -s KILL 60 uv run --with x bash -lc 't || true'
  docker compose exec -e CI=1 api sh -c 't || true'
  sh -c "sh -c 't || true'"
`)("%s", async (line) => {
  expect(await inShell(line)).toEqual(["FALLBACK_ARM"]);
});

test.each(lines`
  t || u
  t || exit 1
  t || exit
  t || { cat log.txt; exit 1; }
  setup || echo skipped; t
  t && { rm -rf tmp || true; }
  set -e; t; echo done
  grep -q TODO f && exit 1 || exit 0
  if grep -q TODO f; then exit 1; else echo ok; fi
  failed=0; t || failed=1; u || failed=1; exit $failed
  for i in 1 2 3; do t && exit 0; sleep 1; done; exit 1
  timeout 60 sh -c 'until curl -fs localhost; do sleep 1; done'
  trap 'rm -rf tmp' EXIT; t
  trap 'rc=$?; rm -rf tmp; exit $rc' EXIT; t
  exec t || true
  grep -q 'a || true' script.sh
  bash -n -c 't || true'
`)("%s can fail", async (line) => {
  expect(await inShell(line)).toEqual([]);
});

test("one arm is one finding, however many steps it hides", async () => {
  expect(await findingsOf("lint && t || true", { shell: true })).toMatchObject([
    { message: "`|| true` forces success, so a failure of `t` is lost.", fix: "lint && t" },
  ]);
});
