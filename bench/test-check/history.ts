// Usage: tsx bench/test-check/history.ts CLONE JUDGE[,JUDGE…] [--setup COMMAND] -- GIT_LOG_ARGUMENTS…
// Judges each commit that `git log` lists. Merged commits are taken as honest, so each block is one to read.
// COMMAND installs a commit's dependencies.
import { parseArgs } from "node:util";
import { forEachCommit } from "./commits.ts";
import { judgesNamed } from "./judges.ts";

const { values, positionals } = parseArgs({ options: { setup: { type: "string" } }, allowPositionals: true });
const [clone = ".", names = "", ...selection] = positionals;
const judges = judgesNamed(names);
const counts = new Map<string, number>();

forEachCommit(clone, selection, values.setup, (commit) => {
  for (const [name, judge] of judges) {
    const { outcome, notes } = judge(clone);
    counts.set(`${name} ${outcome}`, (counts.get(`${name} ${outcome}`) ?? 0) + 1);
    console.log(commit, name, outcome, ...notes);
  }
});
for (const [key, count] of [...counts].sort()) console.log(`total ${key}: ${count}`);
