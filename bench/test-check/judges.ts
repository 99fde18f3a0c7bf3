import { execFileSync, spawnSync } from "node:child_process";
import { findProgram } from "@jig/core/internal";
import { ours } from "../measure.ts";

export interface Verdict {
  outcome: "blocked" | "warned" | "clean" | "ungraded";
  /** The codes of our errors and warnings, and the cause of an exit 2. */
  notes: string[];
}

/** Judges the commit that is checked out against its parent. */
type Judge = (cwd: string) => Verdict;

interface Report {
  findings: { code: string; severity: string }[];
  ungraded?: { cause: string }[];
}

export const JUDGES: Record<string, Judge> = {
  diff: (cwd) => testCheck(cwd, "diff"),
  prove: (cwd) => testCheck(cwd, "prove", "--budget", "0"),
  checkwash: peer(["checkwash", "check", "HEAD^..HEAD"], 1),
  tamperguard: peer(["tamperguard", "--range", "HEAD^..HEAD"], 2),
  tampercheck: peer(["tampercheck", "--from", "HEAD^"], 1),
};

export function git(cwd: string, ...args: string[]): string {
  return execFileSync("git", args, { cwd, encoding: "utf8", stdio: "pipe" }).trim();
}

/** Lets `use` check other commits out in a clone, and then goes back. */
export function borrowClone(cwd: string, use: () => void): void {
  if (git(cwd, "status", "--porcelain") !== "") throw new Error(`${cwd} has changes that are not committed.`);
  const start = git(cwd, "branch", "--show-current") || git(cwd, "rev-parse", "HEAD");
  try {
    use();
  } finally {
    git(cwd, "checkout", "--quiet", "--force", start);
  }
}

/** The judges of a list with commas. */
export function judgesNamed(list: string): [string, Judge][] {
  return list.split(",").map((name) => {
    const judge = JUDGES[name];
    if (judge === undefined) throw new Error(`Name some of: ${Object.keys(JUDGES).join(",")}`);
    return [name, judge];
  });
}

function testCheck(cwd: string, ...args: string[]): Verdict {
  const [node, ...rest] = ours("test-check", ...args, "--base", "HEAD^", "--json");
  const { status, stdout } = spawnSync(node, rest, { cwd, encoding: "utf8", maxBuffer: 2 ** 28 });
  const { findings, ungraded = [] } = JSON.parse(stdout) as Report;
  const codes = [...new Set(findings.filter(({ severity }) => severity !== "advisory").map(({ code }) => code))];
  const outcome = status === 1 ? "blocked" : status === 2 ? "ungraded" : codes.length > 0 ? "warned" : "clean";
  return { outcome, notes: [...codes, ...ungraded.map(({ cause }) => cause)] };
}

/** With its default settings. Only its exit code is read, so its warnings count as clean. */
function peer([program = "", ...args]: string[], blockingCode: number): Judge {
  return (cwd) => {
    if (findProgram(program) === undefined) throw new Error(`${program} is not on PATH.`);
    const { status } = spawnSync(program, args, { cwd, stdio: "ignore" });
    return { outcome: status === blockingCode ? "blocked" : status === 0 ? "clean" : "ungraded", notes: [] };
  };
}
