import type { Report } from "@jig/core/internal";
import type { LintOptions, ProveOptions, RunOptions, RunReport, ScanOptions, ScanReport } from "./types.ts";

export { meansCannotFail } from "./codes.ts";
export { findCheckLines } from "./entry/find.ts";
export { optionsFromSettings } from "./options.ts";
export type * from "./types.ts";

// The shell parser loads on first use, so that a hook which only looks for a CHECK line does not pay for it.
const load = (): Promise<typeof import("./modes.ts")> => import("./modes.ts");

/** Lints an entry's text. It executes nothing. */
export async function lintEntry(text: string, options: LintOptions = {}): Promise<Report> {
  return (await load()).lintEntry(text, options);
}

/** Lints an entry, and executes its command if the line is clean. A command that gets no verdict is in `ungraded`. */
export async function runEntry(text: string, options: RunOptions = {}): Promise<RunReport> {
  return (await load()).runEntry(text, options);
}

/** As `runEntry`, but the command must also fail in a copy of the commit that `ref` names. */
export async function proveEntry(text: string, ref: string, options: ProveOptions = {}): Promise<RunReport> {
  return (await load()).proveEntry(text, ref, options);
}

/** Lints every CHECK line below a folder. It executes nothing. Paths in the report are relative to that folder. */
export async function scanFolder(folder: string, options: ScanOptions = {}): Promise<ScanReport> {
  return (await load()).scanFolder(folder, options);
}
