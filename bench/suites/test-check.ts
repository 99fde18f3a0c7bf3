import { join } from "node:path";
import { findProgram } from "@jig/core/internal";
import { createShop, source, TESTED_CHANGE } from "../generate-shop.ts";
import { BARE_NODE, medians, ours, ratio, type Figure, type Job, type Suite } from "../measure.ts";

/** The peers' rows appear where they are on PATH. */
const PEERS: Job["argv"][] = [
  ["tamperguard", "--range", "main..HEAD"],
  ["tampercheck", "--from", "main"],
  ["checkwash", "check", "main..HEAD"],
];

/** pytest runs all files in one process, so step 1 has to run the whole old suite: the costliest case. */
export const suite: Suite = (folder) => {
  const [refactored, tested] = [join(folder, "refactored"), join(folder, "tested")];
  createShop(refactored, { "shop/m0.py": source(0).replace("x + 0", "0 + x") });
  createShop(tested, TESTED_CHANGE);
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
