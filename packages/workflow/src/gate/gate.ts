import type { Finding } from "@jig/core/internal";
import { SAMPLE_CRITERION } from "../create/templates.ts";
import { isTitled } from "../markdown/outline.ts";
import { requirementLines } from "../specs/requirements.ts";
import { dissect, type Slice } from "../specs/slice.ts";
import { hasReached, type State } from "../specs/states.ts";
import { transitionCommand } from "./advice.ts";
import { finding } from "./codes.ts";
import { judgePass, type PassJudgement } from "./judge.ts";
import type { Ledger } from "./ledger.ts";

export interface Move {
  to: State;
  passes: readonly string[];
  /** The passes whose freshness is not asked. */
  settled?: readonly string[];
  /** The slice was DONE before this change. */
  isLanded?: boolean;
}

export interface GateOutcome {
  passes: PassJudgement[];
  findings: Finding[];
}

const SLICE_ID = /^\d+-\d+[a-z]?$/;
const DECISION_ID = /^adr-(\d{1,4})$/i;
const HEADINGS = ["Deviation log", "Reconciliation sweep"];

/** All that a move needs and that can be read: dependencies, headings and evidence. The CHECK line is judged apart. */
export async function judgeGate(ledger: Ledger, slice: Slice, move: Move): Promise<GateOutcome> {
  const passes: PassJudgement[] = [];
  for (const pass of move.passes) passes.push(await judgePass(ledger, slice, pass, move.settled?.includes(pass)));
  const findings = [
    ...judgeDependencies(ledger, slice, move.to),
    ...(hasReached(move.to, "REVIEWED") && !move.isLanded ? judgePlaceholder(ledger, slice) : []),
    ...(hasReached(move.to, "RECONCILED") ? judgeHeadings(slice) : []),
    ...passes.flatMap((pass) => pass.findings),
  ];
  return { passes, findings };
}

export function judgeDependencies(ledger: Ledger, slice: Slice, to: State): Finding[] {
  if (to !== "DONE") return [];
  return slice.dependencies.flatMap((name) =>
    whyUnmet(ledger, slice, name).map(([why, fix]) =>
      finding("DEPENDENCY_UNMET", `${slice.id} depends on ${name}, which ${why}`, { ...placeOfStatus(slice), fix }),
    ),
  );
}

export function isDependency(name: string): boolean {
  return SLICE_ID.test(name) || DECISION_ID.test(name);
}

export function placeOfStatus({ file, statusLine }: Slice): Pick<Finding, "file" | "line"> {
  return { file, line: statusLine };
}

function whyUnmet(ledger: Ledger, { file }: Slice, name: string): [why: string, fix: string][] {
  const correct = `correct \`dependencies\` in ${file}`;
  const number = DECISION_ID.exec(name)?.[1];
  if (number !== undefined) {
    const decision = ledger.decision(Number(number));
    if (!decision) return [["does not exist", correct]];
    const accept = `once it is agreed, write \`status: Accepted\` in ${decision.file}`;
    return decision.status === "Accepted" ? [] : [[`is ${decision.status}, not Accepted`, accept]];
  }
  if (!SLICE_ID.test(name)) return [["is neither a slice (012-01) nor a decision (adr-0004)", correct]];
  const slices = ledger.slicesWithId(name);
  if (slices.length === 0) return [["does not exist", correct]];
  return slices
    .filter(({ status }) => status !== "DONE")
    .map((other) => [
      `is ${other.status}, not DONE`,
      hasReached(other.status, "DRAFT") ? transitionCommand(other, "DONE") : correct,
    ]);
}

/** A review against a criterion that says nothing cannot fail. */
function judgePlaceholder({ policy }: Ledger, slice: Slice): Finding[] {
  if (!slice.text.includes(SAMPLE_CRITERION)) return [];
  const index = requirementLines(slice).findIndex((line) => line.includes(SAMPLE_CRITERION));
  if (index < 0) return [];
  const message = `${slice.id} still has the template's sample criterion${policy.strict ? ", which gate.strict refuses" : ""}`;
  const details = { file: slice.file, line: slice.line + index, fix: `write the acceptance criteria in ${slice.file}` };
  return [finding("PLACEHOLDER", message, { ...details, severity: policy.strict ? "error" : "warning" })];
}

function judgeHeadings(slice: Slice): Finding[] {
  const titles = dissect(slice.text).headings.flatMap(({ level, title }) => (level === 3 ? title : []));
  return HEADINGS.filter((wanted) => !titles.some((title) => isTitled(title, wanted))).map((wanted) =>
    finding("HEADING_MISSING", `${slice.id} has no \`### ${wanted}\` heading`, {
      ...placeOfStatus(slice),
      fix: `write a \`### ${wanted}\` section in ${slice.file}`,
    }),
  );
}
