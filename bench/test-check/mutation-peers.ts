// Usage: tsx bench/test-check/mutation-peers.ts CLONE stryker|cosmic-ray|cargo-mutants -- GIT_LOG_ARGUMENTS…
// Times all of `prove` beside a mutation tool that is given the same changed lines, and lists what each finds.
// Stryker and its vitest runner must be installed in the clone; the others must be on PATH.
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { forEachCommit } from "./commits.ts";
import { git } from "./judges.ts";
import { timed, timedProof } from "./timed.ts";

/** Gives the mutants that survived. `folder` is for its own files. */
type Peer = (clone: string, folder: string) => string[];

const SOURCE = "src";

const PEERS: Record<string, Peer> = {
  stryker(clone) {
    const ranges = changedRanges(clone, "ts").join(",");
    const { stdout } = timed(clone, [
      "npx",
      "stryker",
      "run",
      "--testRunner",
      "vitest",
      "--reporters",
      "clear-text",
      "--mutate",
      ranges,
    ]);
    if (!stdout.includes("All files")) throw new Error(stdout);
    return [...stdout.matchAll(/\[(?:Survived|NoCoverage)\] (\w+)\n(\S+)\n(?:-.*\n)*\+\s*(.*)/g)].map(
      ([, kind, place, text]) => `${place} ${kind} ${text}`,
    );
  },

  "cosmic-ray"(clone, folder) {
    const [settings, session] = [join(folder, "settings.toml"), join(folder, "session.sqlite")];
    const files = [...new Set(changedRanges(clone, "py").map((range) => range.split(":")[0]))];
    const lines = [
      `[cosmic-ray]\nmodule-path = ${JSON.stringify(files)}\ntimeout = 60.0\nexcluded-modules = []`,
      'test-command = ".venv/bin/python -m pytest -x -q"\n[cosmic-ray.distributor]\nname = "local"',
      '[cosmic-ray.filters.git-filter]\nbranch = "HEAD^"',
    ];
    writeFileSync(settings, lines.join("\n"));
    timed(clone, ["cosmic-ray", "init", settings, session]);
    timed(clone, ["cr-filter-git", "--config", settings, session]);
    timed(clone, ["cosmic-ray", "exec", settings, session]);
    type Entry = [
      { mutations: { module_path: string; operator_name: string; start_pos: number[] }[] },
      { test_outcome: string } | null,
    ];
    const entries = timed(clone, ["cosmic-ray", "dump", session])
      .stdout.trim()
      .split("\n")
      .map((line) => JSON.parse(line) as Entry);
    return entries
      .flatMap(([{ mutations }, result]) => (result?.test_outcome === "survived" ? mutations : []))
      .map((one) => `${one.module_path}:${one.start_pos[0]} ${one.operator_name}`);
  },

  "cargo-mutants"(clone, folder) {
    writeFileSync(join(folder, "diff"), timed(clone, ["git", "diff", "HEAD^", "--", SOURCE]).stdout);
    const { stderr } = timed(clone, ["cargo", "mutants", "--in-diff", join(folder, "diff"), "--output", folder]);
    if (!existsSync(join(folder, "mutants.out", "missed.txt"))) throw new Error(stderr);
    return readFileSync(join(folder, "mutants.out", "missed.txt"), "utf8")
      .split("\n")
      .filter(Boolean);
  },
};

function changedRanges(clone: string, extension: string): string[] {
  const files = git(clone, "diff", "--name-only", "--diff-filter=d", "HEAD^", "--", `${SOURCE}/*.${extension}`).split(
    "\n",
  );
  return files.flatMap((file) =>
    [...git(clone, "diff", "-U0", "HEAD^", "--", file).matchAll(/^@@ \S+ \+(\d+)(?:,(\d+))?/gm)].flatMap(
      ([, first, count = "1"]) => (count === "0" ? [] : [`${file}:${first}-${Number(first) + Number(count) - 1}`]),
    ),
  );
}

const [clone = ".", name = "", ...selection] = process.argv
  .slice(2)
  .filter((word, index) => index !== 2 || word !== "--");
const peer = PEERS[name];
if (peer === undefined) throw new Error(`Name one of: ${Object.keys(PEERS).join(", ")}`);

forEachCommit(clone, selection, undefined, (commit) => {
  // The first run of a crate compiles its dependencies for the copy, once.
  timedProof(clone, "--budget", "0");
  const proof = timedProof(clone);
  const folder = mkdtempSync(join(tmpdir(), "jig-bench-"));
  const start = performance.now();
  const survivors = peer(clone, folder);
  const seconds = (performance.now() - start) / 1000;
  rmSync(folder, { recursive: true });
  console.log(
    `${commit} ${(seconds / proof.seconds).toFixed(1)}×: ${name} ${seconds.toFixed(0)} s, prove ${proof.seconds.toFixed(0)} s`,
  );
  for (const line of proof.findings) console.log(`  prove: ${line}`);
  for (const line of survivors) console.log(`  ${name}: ${line}`);
});
