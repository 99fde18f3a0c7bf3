// What keeps a slice from its next state, and the one thing to do about it.
import { join } from "node:path";
import { isError, isFile, type Finding } from "@jig/core/internal";
import { boardFile } from "../board/board.ts";
import { argumentsFor, baseFlag, reviewCommand, transitionCommand } from "../gate/advice.ts";
import { judgeGate, type GateOutcome } from "../gate/gate.ts";
import type { PassState } from "../gate/judge.ts";
import { Ledger } from "../gate/ledger.ts";
import { loadPolicy, passesFor } from "../gate/policy.ts";
import type { Project } from "../project/project.ts";
import { readSpecs, refuse } from "../specs/list.ts";
import { PASSES } from "../specs/passes.ts";
import type { Slice } from "../specs/slice.ts";
import { hasReached, isState, nextState, type State } from "../specs/states.ts";
import type { Verified } from "../verify/verify.ts";

interface Outlook {
  passes: { pass: string; state: PassState }[];
  reasons: Finding[];
  next: string;
}

/**
 * What to do next for the slice with this label, as its files stand now. The command that asks has done its work, so
 * advice that cannot be worked out is left out, and is no failure.
 */
export async function nextStepOf(
  project: Project,
  label: string,
  { base, hasJustStarted }: { base?: string; hasJustStarted?: boolean } = {},
): Promise<string | undefined> {
  try {
    const { slices: all } = readSpecs(project);
    const slice = all.find((other) => other.label === label);
    if (slice?.status === "DONE") return lastStep(project);
    if (!slice || !isOpen(slice)) return undefined;
    const ledger = new Ledger(project, await loadPolicy(project), { base, all });
    return (await lookAhead(ledger, slice, undefined, hasJustStarted)).next;
  } catch {
    return undefined;
  }
}

export function isOpen({ status }: Slice): boolean {
  return !isState(status) || nextState(status) !== undefined;
}

export async function lookAhead(
  ledger: Ledger,
  slice: Slice,
  refused: Verified | undefined,
  hasJustStarted = false,
): Promise<Outlook> {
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
    next: await describeStep(ledger, slice, outcome, hasJustStarted),
  };
}

/** The two states of readiness are for teams that want them, so work may start from a draft. */
function advisedState({ status }: Slice): State {
  const next = nextState(status) ?? "DRAFT";
  return hasReached(status, "DRAFT") && !hasReached(status, "IN_PROGRESS") ? "IN_PROGRESS" : next;
}

/** Edits come before reviews, which they would make stale or which would have to judge them. */
async function describeStep(
  ledger: Ledger,
  slice: Slice,
  { passes, findings }: GateOutcome,
  hasJustStarted: boolean,
): Promise<string> {
  const blocked = passes.find(({ state }) => state === "blocked")?.findings.find(isError);
  if (blocked?.fix) return blocked.fix;
  const edits = [...findings.filter(needsAnEdit).map(({ fix }) => fix), ...(hasJustStarted ? ["make the change"] : [])];
  const other = findings.find((one) => !needsAnEdit(one))?.fix;
  const review = await dueReview(ledger, slice, passes);
  if (review === undefined && other !== undefined && edits.length === 0) return other;
  const command = review ?? transitionCommand(slice, advisedState(slice)) + (await baseFlag(ledger));
  if (needsAPerson(passes)) {
    const record = `review record-review ${argumentsFor(slice)} --pass reconciliation --reviewer NAME --verdict pass`;
    edits.push(`have a person read the logs and run \`${record} --summary-file FILE\``);
    return `${edits.join(", then ")}; with a model, run \`${command}\``;
  }
  return edits.length === 0 ? command : `${edits.join(", ")}, then run \`${command}\``;
}

/** Only reconciliation is due, which no tool can judge, and the reviews so far asked no model. */
function needsAPerson(passes: GateOutcome["passes"]): boolean {
  const others = passes.filter(({ pass }) => pass !== "reconciliation");
  const isDue = passes.some(({ pass, state }) => pass === "reconciliation" && state !== "fresh");
  const isByRules = ({ state, evidence }: (typeof passes)[number]): boolean =>
    state === "fresh" && evidence?.reviewer === "rules";
  return isDue && others.length > 0 && others.every(isByRules);
}

function needsAnEdit({ code }: Finding): boolean {
  return ["HEADING_MISSING", "PLACEHOLDER", "CHECK_FAILED", "NOT_SEEN"].includes(code);
}

async function dueReview(ledger: Ledger, slice: Slice, passes: GateOutcome["passes"]): Promise<string | undefined> {
  const due = passes.filter(({ state }) => state !== "fresh").map(({ pass }) => pass);
  if (due.some((pass) => !PASSES.find(({ name }) => name === pass)?.isRecorded)) {
    return `review all ${argumentsFor(slice)}${isOpen(slice) ? "" : " --stage DONE"}${await baseFlag(ledger)}`;
  }
  return due[0] === undefined ? undefined : reviewCommand(ledger, slice, due[0]);
}

function lastStep(project: Project): string {
  const commit = "commit the work with its evidence";
  return isFile(join(project.root, boardFile(project))) ? `run \`workflow status-board\`, then ${commit}` : commit;
}
