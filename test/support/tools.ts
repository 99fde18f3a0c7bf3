import { existsSync, mkdtempSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { findProgram } from "@jig/core/internal";
import { test, TestRunner } from "vitest";
import { SCRATCH } from "./environment.ts";
import { IS_FAST } from "./fast.ts";

/**
 * `test`, where these programs are on PATH (or, given with a `/`, under $JIG_TOOLS). Elsewhere the test is skipped in
 * plain sight, and under JIG_REQUIRE_TOOLS=1, as in CI, its file fails. `npm run test:fast` skips it always.
 */
export function needs(...programs: string[]) {
  if (IS_FAST) return test.skip;
  const missing = programs.filter((program) => locate(program) === undefined);
  if (missing.length === 0) return test;
  if (process.env.JIG_REQUIRE_TOOLS === "1") throw new Error(`Not installed: ${missing.join(", ")}`);
  const { meta } = TestRunner.getCurrentSuite().file;
  meta.missingPrograms = [...(meta.missingPrograms ?? []), ...missing];
  return test.skip;
}

export function locate(program: string) {
  if (!program.includes("/")) return findProgram(program);
  const path = join(process.env.JIG_TOOLS ?? SCRATCH, program);
  return existsSync(path) ? path : undefined;
}

/** A PATH that holds node, git, sh and these programs, and nothing else. */
export function pathWithOnly(...programs: string[]) {
  const folder = mkdtempSync(join(SCRATCH, "path-"));
  symlinkSync(process.execPath, join(folder, "node"));
  for (const program of new Set(["git", "sh", ...programs])) symlinkSync(findProgram(program)!, join(folder, program));
  return folder;
}

/** Whether a process is running. One that has ended but was not yet collected is not. */
export function isRunning(pid: number) {
  try {
    process.kill(pid, 0);
    return !existsSync("/proc") || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}
