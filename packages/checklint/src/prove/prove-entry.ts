import type { ProveOptions, RunReport } from "../types.ts";

/** As `runEntry`, but the command must also fail in a copy of the commit that `ref` names. */
export async function proveEntry(text: string, ref: string, options: ProveOptions = {}): Promise<RunReport> {
  const [{ withCleanLine }, { prove }] = await Promise.all([import("../run/trial.ts"), import("./prove.ts")]);
  return withCleanLine(text, options, (trial) => prove(trial, ref, options));
}
