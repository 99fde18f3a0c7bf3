import { join } from "node:path";
import { createShop, TESTED_CHANGE } from "../generate-shop.ts";
import { BARE_NODE, medians, ours, ratio, type Job, type Suite } from "../measure.ts";

const SET_UP = {
  "pyproject.toml": '[tool.ruff.lint]\nselect = ["E", "F"]\n',
  ".jig/config.yaml": "code_health:\n  fail_on: [suppressions, settings, secrets]\nchecklint:\n  also: [plans, ci]\n",
};
const WORKFLOW = "on: push\njobs:\n  test:\n    runs-on: ubuntu-latest\n    steps:\n      - run: pytest\n";

export const suite: Suite = (folder) => {
  const cwd = join(folder, "shop");
  createShop(cwd, { ...TESTED_CHANGE, ".github/workflows/test.yml": WORKFLOW }, SET_UP);
  // The gate keeps nothing in CI, and should not fill the user's own cache.
  for (const name of ["CI", "GITHUB_ACTIONS", "GITLAB_CI"]) process.env[name] = "";
  process.env.XDG_CACHE_HOME = join(folder, "cache");
  const job = (command: string, ...args: string[]): Job => ({ argv: ours(command, ...args), cwd });

  const { gate, ...tools } = medians(
    {
      gate: job("jig", "gate", "--no-review", "--force"),
      tests: job("test-check", "prove", "--force"),
      lint: job("code-health", "check", "--base", "main", "--no-advisory"),
      checks: job("checklint", "--scan", "."),
    },
    3,
  );
  const { node, again, hook } = medians(
    {
      node: BARE_NODE,
      again: job("jig", "gate", "--no-review"),
      hook: { ...job("jig", "hook", "--verify"), input: JSON.stringify({ hook_event_name: "Stop", cwd }) },
    },
    31,
  );
  const sum = Object.values(tools).reduce((total, ms) => total + ms);
  return [
    ratio("`jig gate` / the sum of its tools alone", gate, sum, { atMost: 1.1 }),
    ratio("`jig gate`, unchanged since its last run / `node -e 0`", again, node, { atMost: 6 }),
    ratio("`jig hook --verify`, unchanged since its last run / `node -e 0`", hook, node, { atMost: 6 }),
  ];
};
