import { truncate } from "@jig/core/internal";
import type { Outcome } from "../run/execute.ts";

/** How programs say that what they were asked to run is not there. A test that cannot import the new code did start. */
const COMPLAINTS = [
  /^npm (error|ERR!) (Missing script|enoent Could not read package\.json)/, // npm
  /ERR_PNPM_NO_SCRIPT|ERR_PNPM_RECURSIVE_EXEC_FIRST_FAIL.*not found/, // pnpm
  /^error:? (Command ".*" not found|Script not found)|Couldn't find a script named/, // yarn, bun
  /^Could not find '/, // node --test
  /^(.*\/)?python[\d.]*: (can't open file|No module named|Error while finding module)/,
  /^ERROR: (file or directory )?not found: /, // pytest
  /^error: Failed to spawn: /, // uv
  /^Error: No test files found/, // mocha
  /^\S*sh: (\d+: |line \d+: )?(cannot open|Can't open|cd: )/,
  /^g?make: \*\*\* No (rule to make target .[^,]*$|targets specified)/,
  /^(stat .*: (directory not found|no such file or directory)|go: (go\.mod file not found|cannot find main module))/,
  /^error: (no (test|bin|example) target named|could not find `Cargo\.toml`|package ID specification)/,
];

/** Node has no importer to name where the missing module is the script itself. */
const MISSING_SCRIPT = /^Error: (Cannot find module '.*')\n(?!Require stack)[^]*requireStack: \[\]/m;

/** Why a run that failed never got as far as checking anything, if its output shows that. */
export function whyNotStarted({ output, noTests }: Outcome): string | undefined {
  const line = output.split("\n").find((each) => COMPLAINTS.some((pattern) => pattern.test(each.slice(0, 1000))));
  const reason = line?.trim() ?? MISSING_SCRIPT.exec(output)?.[1] ?? (isLoadError(output) ? undefined : noTests);
  return reason && truncate(reason, 300);
}

/** A test file that was found, but could not be loaded or compiled against the old code, counts no test either. */
function isLoadError(output: string): boolean {
  return /Test suite failed to run|Failed Suites|\[build failed\]|\b\d+ errors? in [\d.]+s|^error(\[E\d+\])?: /m.test(
    output,
  );
}
