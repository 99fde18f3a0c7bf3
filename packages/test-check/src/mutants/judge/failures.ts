// A failing test has not always noticed anything.
import type { TestResult } from "../../runners/runner.ts";
import type { Mutant } from "../plan/mutant.ts";

const UNKNOWN_NAME =
  /\b(Reference|Name|UnboundLocal|Import|ModuleNotFound)Error\b|does not provide an export|Cannot find (module|package)|error TS\d+|error\[E\d+\]|\[build failed\]/;
const MISSING_MEMBER =
  /(\w+)\)? is not a (?:function|constructor)|has no attribute '(\w+)'|No "(\w+)" export is defined/;
const TIMED_OUT =
  /^(\w*Error: |Failed: )?((Test|Hook|It) timed out|Timeout (of|>|\())|Exceeded timeout of|test timed out after/i;

/** What a failure says of the mutant. */
export function meaningOf({ message = "" }: TestResult, mutant: Mutant): "noticed" | "unviable" | "timedOut" {
  if (TIMED_OUT.test(message)) return "timedOut";
  if (UNKNOWN_NAME.test(message)) return "unviable";
  const name = MISSING_MEMBER.exec(message)?.slice(1).find(Boolean);
  // The base's text calls something that the branch no longer has.
  const isGone =
    name !== undefined &&
    mutant.alterations.some(({ code, restores }) => restores?.names.has(name) && !code.text.includes(name));
  return isGone ? "unviable" : "noticed";
}
