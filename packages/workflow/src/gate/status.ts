import { createReport, isError, toUngraded, type Finding, type Report } from "@jig/core/internal";
import type { Project } from "../project/project.ts";
import { readSpecs, refuse } from "../specs/list.ts";
import { PASSES } from "../specs/passes.ts";
import type { Slice } from "../specs/slice.ts";
import { isState, nextState } from "../specs/states.ts";
import { argumentsFor, reviewCommand, transitionCommand } from "./advice.ts";
import { judgeGate, type GateOutcome } from "./gate.ts";
import type { PassState } from "./judge.ts";
import { Ledger } from "./ledger.ts";
import { loadPolicy, passesFor } from "./policy.ts";

export interface SliceStatus {
  id: string;
  label: string;
  file: string;
  status: string;
  claimedBy?: string;
  /** Neither DONE, DEFERRED nor ABANDONED. Only an open slice has what follows. */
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
}

/** Where every slice stands. It finds no fault: only what cannot be read makes the report other than clean. */
export async function readStatus(project: Project, options: { base?: string } = {}): Promise<StatusReport> {
  const { folders, slices: all, unreadable } = readSpecs(project);
  const judged = all.filter(isOpen);
  const ledger = new Ledger(project, await loadPolicy(project), { base: options.base, judged, all });
  const ungraded = new Map(unreadable.map((entry) => [entry.cause, entry]));
  const slices: SliceStatus[] = [];
  for (const slice of all) {
    const { id, label, file, status, claimedBy } = slice;
    const entry: SliceStatus = { id, label, file, status, claimedBy, open: isOpen(slice), passes: [], reasons: [] };
    slices.push(entry);
    try {
      if (entry.open) Object.assign(entry, await lookAhead(ledger, slice));
    } catch (error) {
      const problem = toUngraded(error);
      ungraded.set(problem.cause, problem);
    }
  }
  const checked = { specs: folders.length, slices: all.length };
  return { ...createReport("workflow", { checked, ungraded: [...ungraded.values()] }), slices };
}

function isOpen({ status }: Slice): boolean {
  return !isState(status) || nextState(status) !== undefined;
}

async function lookAhead(ledger: Ledger, slice: Slice): Promise<Pick<SliceStatus, "passes" | "reasons" | "next">> {
  refuse(slice.problem);
  const to = nextState(slice.status) ?? "DRAFT";
  const outcome = await judgeGate(ledger, slice, { to, passes: passesFor(ledger.policy, slice, slice.status, to) });
  return {
    passes: outcome.passes.map(({ pass, state }) => ({ pass, state })),
    reasons: outcome.findings.filter(isError),
    next: firstStep(slice, outcome) ?? transitionCommand(slice, to),
  };
}

/** Edits come before reviews, which they would make stale or which would have to judge them. */
function firstStep(slice: Slice, { passes, findings }: GateOutcome): string | undefined {
  const blocked = passes.find(({ state }) => state === "blocked")?.findings.find(isError);
  const edit = blocked ?? findings.find(({ code }) => code === "HEADING_MISSING");
  if (edit) return edit.fix;
  const due = passes.filter(({ state }) => state !== "fresh").map(({ pass }) => pass);
  if (due.some((pass) => !PASSES.find(({ name }) => name === pass)?.isRecorded)) {
    return `review all ${argumentsFor(slice)}`;
  }
  return due[0] === undefined ? findings.find(isError)?.fix : reviewCommand(slice, due[0]);
}
