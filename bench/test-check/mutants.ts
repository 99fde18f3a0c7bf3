// Usage: tsx bench/test-check/mutants.ts CLONE [--setup COMMAND] -- GIT_LOG_ARGUMENTS…
// For each commit that `git log` lists: what the mutants add to `prove`, in runs of the suite, and what they find.
import { parseArgs } from "node:util";
import { ours } from "../measure.ts";
import { forEachCommit } from "./commits.ts";
import { timed, timedProof } from "./timed.ts";

const { values, positionals } = parseArgs({ options: { setup: { type: "string" } }, allowPositionals: true });
const [clone = ".", ...selection] = positionals;
const ratios: number[] = [];

forEachCommit(clone, selection, values.setup, (commit) => {
  // It comes first, so that it and not the suite pays for a cold build.
  timedProof(clone, "--budget", "0");
  const suite = timed(clone, ours("test-check", "run")).seconds;
  const [without, proof] = [timedProof(clone, "--budget", "0"), timedProof(clone)];
  const ratio = (proof.seconds - without.seconds) / suite;
  const counts = Object.entries(proof.mutants ?? {}).flatMap(([name, count]) =>
    count > 0 ? [`${count} ${name}`] : [],
  );
  if (counts.length > 0) ratios.push(ratio);
  const figures = `${ratio.toFixed(2)}× of ${suite.toFixed(1)} s, ${proof.megabytes.toFixed(0)} MB`;
  console.log(
    [`${commit} ${counts.length > 0 ? `${figures}: ${counts.join(", ")}` : "no mutant"}`, ...proof.findings].join(
      "\n  ",
    ),
  );
});
console.log(
  `median of ${ratios.length} with mutants: ${ratios.sort((a, b) => a - b)[ratios.length >> 1]?.toFixed(2)}×`,
);
