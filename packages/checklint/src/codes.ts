const CANNOT_FAIL = new Set(["FALLBACK_ARM", "MASKED_FAILURE", "FORCED_EXIT", "TAUTOLOGY"]);

/** Whether a code says that the exit status is no verdict. The others are about the line's shape, or about a run. */
export function meansCannotFail(code: string): boolean {
  return CANNOT_FAIL.has(code);
}
