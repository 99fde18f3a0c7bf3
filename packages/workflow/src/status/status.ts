import { createReport, toUngraded, type Finding, type Report } from "@jig/core/internal";
import type { Project } from "../project/project.ts";
import { readSpecs } from "../specs/list.ts";
import type { PassState } from "../gate/judge.ts";
import { Ledger } from "../gate/ledger.ts";
import { loadPolicy } from "../gate/policy.ts";
import { findRefusals } from "../verify/refusals.ts";
import { isOpen, lookAhead } from "./next-step.ts";

export interface SliceStatus {
  id: string;
  label: string;
  file: string;
  status: string;
  claimedBy?: string;
  /** Neither DONE, DEFERRED nor ABANDONED. Any other has what follows only if `verify` would refuse it. */
  open: boolean;
  /** The passes that its next state needs. */
  passes: { pass: string; state: PassState }[];
  /** What keeps it from that state, its CHECK line aside. */
  reasons: Finding[];
  /** The command to run, or the thing to do, next. */
  next?: string;
}

export interface StatusReport extends Report {
  slices: SliceStatus[];
  /** What else `verify` would refuse, beside the slices' own reasons. */
  refusals: Finding[];
  /** Why that could not be told, in part or at all. */
  notes: string[];
}

/** Where every slice stands. It finds no fault: only what cannot be read makes the report other than clean. */
export async function readStatus(project: Project, options: { base?: string } = {}): Promise<StatusReport> {
  const { folders, slices: all, unreadable } = readSpecs(project);
  const ledger = new Ledger(project, await loadPolicy(project), { base: options.base, all });
  const refusals = await findRefusals(project, ledger.tree.checkout, options.base);
  const ungraded = new Map(unreadable.map((entry) => [entry.cause, entry]));
  const slices: SliceStatus[] = [];
  for (const slice of all) {
    const { id, label, file, status, claimedBy } = slice;
    const entry: SliceStatus = { id, label, file, status, claimedBy, open: isOpen(slice), passes: [], reasons: [] };
    slices.push(entry);
    try {
      const refused = refusals.slices.find((other) => other.slice.file === file && other.slice.id === id);
      if (entry.open || refused) Object.assign(entry, await lookAhead(ledger, slice, refused));
    } catch (error) {
      const problem = toUngraded(error);
      ungraded.set(problem.cause, problem);
    }
  }
  const checked = { specs: folders.length, slices: all.length };
  const notes = refusals.unknown
    .filter((cause) => !ungraded.has(cause))
    .map((cause) => `\`workflow verify\` could not grade: ${cause}`);
  return {
    ...createReport("workflow", { checked, ungraded: [...ungraded.values()] }),
    slices,
    refusals: refusals.others,
    notes,
  };
}
