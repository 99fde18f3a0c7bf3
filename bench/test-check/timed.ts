import { spawnSync } from "node:child_process";
import { megabytesIn, ours, withMemoryProbe } from "../measure.ts";

export interface Proof {
  seconds: number;
  /** The peak resident size of our own process. */
  megabytes: number;
  mutants?: Record<string, number>;
  /** The findings of mutants, one a line. */
  findings: string[];
}

export function timed(
  cwd: string,
  [program = "", ...args]: string[],
): { seconds: number; stdout: string; stderr: string } {
  const start = performance.now();
  const { stdout, stderr, error } = spawnSync(program, args, { cwd, encoding: "utf8", maxBuffer: 2 ** 28 });
  if (error) throw error;
  return { seconds: (performance.now() - start) / 1000, stdout, stderr };
}

/** Proves the commit that is checked out against its parent, recalling nothing. */
export function timedProof(cwd: string, ...more: string[]): Proof {
  const argv = ours("test-check", "prove", "--base", "HEAD^", "--force", "--json", ...more);
  const { seconds, stdout, stderr } = timed(cwd, withMemoryProbe(argv));
  const { mutants, findings } = JSON.parse(stdout) as Pick<Proof, "mutants"> & { findings: Record<string, string>[] };
  return {
    seconds,
    megabytes: megabytesIn(stderr),
    mutants,
    findings: findings
      .filter(({ code = "" }) => code.startsWith("UN"))
      .map(({ file, line, code, message }) => `${file}:${line} ${code} ${message}`),
  };
}
