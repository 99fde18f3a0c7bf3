import { createReport, isError, toUngraded, type Finding, type Report } from "@jig/core/internal";
import type { Project } from "../project/project.ts";
import { readSpecs, refuse } from "../specs/list.ts";
import { PASSES } from "../specs/passes.ts";
import type { Slice } from "../specs/slice.ts";
import { hasReached, isState, nextState, type State } from "../specs/states.ts";
import { argumentsFor, baseFlag, reviewCommand, transitionCommand } from "../gate/advice.ts";
import { judgeGate, type GateOutcome } from "../gate/gate.ts";
import type { PassState } from "../gate/judge.ts";
import { Ledger } from "../gate/ledger.ts";
import { loadPolicy, passesFor } from "../gate/policy.ts";
import { findRefusals } from "../verify/refusals.ts";
import type { Verified } from "../verify/verify.ts";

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

/** What to do next for one slice, as its file stands now. Undefined where it is closed. */
export async function nextStepOf(
  project: Project,
  { file, id }: Pick<Slice, "file" | "id">,
  base?: string,
): Promise<string | undefined> {
  const { slices: all } = readSpecs(project);
  const slice = all.find((other) => other.file === file && other.id === id);
  if (!slice || !isOpen(slice)) return undefined;
  return (await lookAhead(new Ledger(project, await loadPolicy(project), { base, all }), slice, undefined)).next;
}

/** The two states of readiness are for teams that want them, so work may start from a draft. */
function advisedState({ status }: Slice): State {
  const next = nextState(status) ?? "DRAFT";
  return hasReached(status, "DRAFT") && !hasReached(status, "IN_PROGRESS") ? "IN_PROGRESS" : next;
}

function isOpen({ status }: Slice): boolean {
  return !isState(status) || nextState(status) !== undefined;
}

async function lookAhead(
  ledger: Ledger,
  slice: Slice,
  refused: Verified | undefined,
): Promise<Pick<SliceStatus, "passes" | "reasons" | "next">> {
  refuse(slice.problem);
  const to = advisedState(slice);
  const ahead = isOpen(slice)
    ? await judgeGate(ledger, slice, { to, passes: passesFor(ledger.policy, slice, slice.status, to) })
    : { passes: [], findings: [] };
  const passes = new Map(ahead.passes.map((judged) => [judged.pass, judged]));
  for (const judged of refused?.passes ?? []) {
    if (judged.state !== "fresh" || !passes.has(judged.pass)) passes.set(judged.pass, judged);
  }
  const errors = [...ahead.findings.filter(isError), ...(refused?.findings ?? [])];
  const outcome = {
    passes: [...passes.values()],
    findings: [...new Map(errors.map((one) => [one.message, one])).values()],
  };
  return {
    passes: outcome.passes.map(({ pass, state }) => ({ pass, state })),
    reasons: outcome.findings,
    next: (await firstStep(ledger, slice, outcome)) ?? transitionCommand(slice, to) + (await baseFlag(ledger)),
  };
}

/** Edits come before reviews, which they would make stale or which would have to judge them. */
async function firstStep(ledger: Ledger, slice: Slice, { passes, findings }: GateOutcome): Promise<string | undefined> {
  const blocked = passes.find(({ state }) => state === "blocked")?.findings.find(isError);
  const edit =
    blocked ?? findings.find(({ code }) => ["HEADING_MISSING", "PLACEHOLDER", "CHECK_FAILED"].includes(code));
  if (edit) return edit.fix;
  const due = passes.filter(({ state }) => state !== "fresh").map(({ pass }) => pass);
  if (due.some((pass) => !PASSES.find(({ name }) => name === pass)?.isRecorded)) {
    return `review all ${argumentsFor(slice)}${isOpen(slice) ? "" : " --stage DONE"}${await baseFlag(ledger)}`;
  }
  return due[0] === undefined ? findings[0]?.fix : reviewCommand(ledger, slice, due[0]);
}
