import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { medians, ours, ratio, type Job, type Suite } from "../measure.ts";
import { checkJob } from "./wiki.ts";

/** The same pages, read as a wiki and as plain Markdown. Both have every citation audited. */
export const suite: Suite = (folder) => {
  const cwd = join(folder, "project");
  const check = checkJob(cwd, 1000);
  const once = (...argv: Job["argv"]): unknown => medians({ job: { argv, cwd } }, 1, 0);
  once("git", "init", "--quiet");
  once(...ours("wiki", "audit", "--plain", "docs/wiki/pages"));
  once("git", "add", "--all");
  once("git", "-c", "user.name=Bench", "-c", "user.email=bench@example.com", "commit", "--quiet", "-m", "Start");
  appendFileSync(join(cwd, "src/area-0/part-0.ts"), "export const MORE = 1;\n");
  const plain: Job = { argv: ours("wiki", "check", "--plain", "docs/wiki/pages"), cwd };
  const withBase: Job = { argv: [...plain.argv, "--base", "HEAD"], cwd };
  const times = medians({ check, plain, withBase }, 7);
  return [
    ratio("`wiki check --plain` against `wiki check`, 1,000 pages", times.plain, times.check, { atMost: 1 }),
    ratio("The same with `--base`, after an edit to one source file", times.withBase, times.check),
  ];
};
