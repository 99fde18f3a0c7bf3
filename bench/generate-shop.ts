// A Python project of 25 modules and 500 tests.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const [MODULES, FUNCTIONS] = [25, 20];

/** New behaviour in one module, with its test. */
export const TESTED_CHANGE = {
  "shop/m0.py": source(0).replace("    return", "    if x < 0:\n        return 0\n    return"),
  "tests/test_m0.py": `${tests(0)}\ndef test_negative():\n    assert m0.f0(-1) == 0\n`,
};

export function source(module: number): string {
  return Array.from({ length: FUNCTIONS }, (_, n) => `def f${n}(x):\n    return x + ${module * n}\n`).join("\n");
}

/** Each test waits 10 ms, so that the suite takes about six seconds. */
function tests(module: number): string {
  const test = (n: number): string =>
    `def test_f${n}():\n    time.sleep(0.01)\n    assert m${module}.f${n}(1) == ${1 + module * n}\n`;
  return [`import time\nfrom shop import m${module}\n`, ...Array.from({ length: FUNCTIONS }, (_, n) => test(n))].join(
    "\n",
  );
}

/** A repository whose branch has one commit, with the files of `change`. `more` are on its base. */
export function createShop(cwd: string, change: Record<string, string>, more: Record<string, string> = {}): void {
  const git = (...args: string[]): unknown =>
    execFileSync("git", ["-c", "user.name=bench", "-c", "user.email=bench@example.com", ...args], { cwd });
  const commit = (files: [string, string][]): void => {
    for (const [path, text] of files) {
      mkdirSync(dirname(join(cwd, path)), { recursive: true });
      writeFileSync(join(cwd, path), text);
    }
    git("add", "--all");
    git("commit", "--quiet", "--message", "change");
  };
  mkdirSync(cwd);
  git("init", "--quiet", "--initial-branch=main");
  const modules = Array.from({ length: MODULES }, (_, n): [string, string][] => [
    [`shop/m${n}.py`, source(n)],
    [`tests/test_m${n}.py`, tests(n)],
  ]);
  commit([
    ["pytest.ini", "[pytest]\npythonpath = .\n"],
    [".gitignore", "__pycache__\n"],
    ...modules.flat(),
    ...Object.entries(more),
  ]);
  git("switch", "--quiet", "--create", "work");
  commit(Object.entries(change));
}
