import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { findProgram } from "@jig/core/internal";
import { BARE_NODE, medians, ours, ratio, type Figure, type Job, type Suite } from "../measure.ts";

const [MODULES, FUNCTIONS] = [25, 20];

/** The peers' rows appear where they are on PATH. */
const PEERS: Job["argv"][] = [
  ["tamperguard", "--range", "main..HEAD"],
  ["tampercheck", "--from", "main"],
  ["checkwash", "check", "main..HEAD"],
];

/** pytest runs all files in one process, so step 1 has to run the whole old suite: the costliest case. */
export const suite: Suite = (folder) => {
  const [refactored, tested] = [join(folder, "refactored"), join(folder, "tested")];
  create(refactored, { "shop/m0.py": source(0).replace("x + 0", "0 + x") });
  create(tested, {
    "shop/m0.py": source(0).replace("    return", "    if x < 0:\n        return 0\n    return"),
    "tests/test_m0.py": `${tests(0)}\ndef test_negative():\n    assert m0.f0(-1) == 0\n`,
  });
  const prove = ours("test-check", "prove", "--budget", "0");
  const times = medians(
    {
      bare: { argv: ["pytest", "-q", "-p", "no:cacheprovider"], cwd: tested },
      run: { argv: ours("test-check", "run"), cwd: tested },
      same: { argv: prove, cwd: refactored },
      changed: { argv: prove, cwd: tested },
    },
    3,
  );
  return [
    ratio("test-check run / the suite", times.run, times.bare, { atMost: Math.max(1.05, 1 + 300 / times.bare) }),
    ratio("test-check prove, no test changed / the suite", times.same, times.bare, { atMost: 1.2 }),
    ratio("test-check prove, a test changed / the suite", times.changed, times.bare, { atMost: 2.3 }),
    ...diffFigures(tested),
  ];
};

function diffFigures(cwd: string): Figure[] {
  const peers = PEERS.filter(([program]) => findProgram(program) !== undefined);
  const jobs: Record<string, Job> = { diff: { argv: ours("test-check", "diff"), cwd }, "`node -e 0`": BARE_NODE };
  for (const argv of peers) jobs[argv[0]] = { argv, cwd };
  const { diff = 0, ...others } = medians(jobs, 15);
  return Object.entries(others).map(([name, ms]) =>
    ratio(`test-check diff / ${name}`, diff, ms, name === "tamperguard" ? { atMost: 1 } : undefined),
  );
}

function source(module: number): string {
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

/** A repository whose branch has one commit, with these files. */
function create(cwd: string, change: Record<string, string>): void {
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
  commit([["pytest.ini", "[pytest]\npythonpath = .\n"], [".gitignore", "__pycache__\n"], ...modules.flat()]);
  git("switch", "--quiet", "--create", "work");
  commit(Object.entries(change));
}
