// Each tool accounts for every file of a change, and a file that was not checked is always named.
import type { Change } from "../change/change.ts";
import { isInstalled } from "../files/skipped.ts";
import type { Omission } from "../report/format.ts";
import { exclusionTest, type LoadedSettings } from "../settings/load.ts";
import { listSome } from "../text/text.ts";
import type { Fate, ToolOutcome } from "./tool.ts";

export interface Unchecked {
  file: string;
  reason: string;
}

/** What one tool did with the files that a change adds or edits. Each is in one list. */
export interface FileAccount {
  checked: string[];
  notApplicable: string[];
  notChecked: Unchecked[];
}

export interface Accounted {
  /** Absent where there is no change. */
  files?: FileAccount;
  /** The lines on unchecked files that the tool's own output lacks. */
  unsaid: Omission[];
}

export async function accountFor(
  outcome: ToolOutcome,
  { change, settings }: { change?: Change; settings: LoadedSettings },
): Promise<Accounted> {
  if (change === undefined) return { unsaid: [] };
  const isExcluded = await exclusionTest(settings, change.checkout.root);
  const fateOf = outcome.fateOf ?? ((): Fate => fateWithNoAccount(outcome));
  const files: FileAccount = { checked: [], notApplicable: [], notChecked: [] };
  for (const { path: file } of (await change.files()).filter(({ kind }) => kind !== "deleted")) {
    const fate = isExcluded(file) || isInstalled(file) ? "not-applicable" : fateOf(file);
    if (typeof fate === "object") files.notChecked.push({ file, reason: fate.notChecked });
    else (fate === "checked" ? files.checked : files.notApplicable).push(file);
  }
  const said = wordsOf(outcome);
  const unsaid = files.notChecked.filter(({ reason }) => !said.some((words) => words.includes(reason)));
  return { files, unsaid: describeUnchecked(unsaid).map((message) => ({ code: "NOT_CHECKED", message })) };
}

/** One line for each reason. */
export function describeUnchecked(files: readonly Unchecked[]): string[] {
  return [...new Set(files.map(({ reason }) => reason))].map((reason) => {
    const alike = files.filter((one) => one.reason === reason).map(({ file }) => file);
    return `not checked: ${listSome(alike, 3)}: ${reason}`;
  });
}

function fateWithNoAccount(outcome: ToolOutcome): Fate {
  if ("skipped" in outcome) return "not-applicable";
  return { notChecked: outcome.report.ungraded[0]?.cause ?? "the tool did not say what it read" };
}

function wordsOf(outcome: ToolOutcome): string[] {
  if ("skipped" in outcome) return [outcome.skipped];
  const { report, view } = outcome;
  return [...(view?.omissions ?? []).map(({ message }) => message), ...report.ungraded.map(({ cause }) => cause)];
}
