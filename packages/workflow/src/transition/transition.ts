import { join } from "node:path";
import {
  CannotGrade,
  Checkout,
  createReport,
  isError,
  listSome,
  type Finding,
  type Report,
  type Ungraded,
} from "@jig/core/internal";
import { argumentsFor, reviewCommand, transitionCommand } from "../gate/advice.ts";
import { BYPASS_VARIABLE } from "../gate/bypass.ts";
import { checkLinesOf, judgeCheck } from "../gate/check-line.ts";
import { finding } from "../gate/codes.ts";
import { judgeDependencies, judgeGate, placeOfStatus } from "../gate/gate.ts";
import type { PassJudgement, PassState } from "../gate/judge.ts";
import { Ledger } from "../gate/ledger.ts";
import { loadPolicy, passesFor } from "../gate/policy.ts";
import { wasDoneOnBase } from "../gate/reviews.ts";
import { withLock } from "../project/lock.ts";
import { specsFolder, type Project } from "../project/project.ts";
import { claimName } from "../specs/claims.ts";
import { readSpec, refuse, whole } from "../specs/list.ts";
import type { Slice } from "../specs/slice.ts";
import { hasReached, isAllowed, type State } from "../specs/states.ts";
import { prepareEffects } from "./effects.ts";
import { judgeTools } from "./tools.ts";

export interface TransitionOptions {
  /** Answers without writing. The CHECK line still runs. */
  dryRun?: boolean;
  /** The ref that today's change is measured from. */
  base?: string;
  /** Gives up the slice's claim, for this reason. */
  release?: string;
  /** Skips evidence, headings and the CHECK line, and leaves a line in the slice that says so. */
  bypass?: boolean;
}

export interface TransitionReport extends Report {
  slice: { id: string; label: string; file: string };
  from: string;
  to: State;
  /** Whether the slice was changed. */
  moved: boolean;
  passes: { pass: string; state: PassState; path: string }[];
  /** The tools of `gate.tools` that checked the work. */
  tools: string[];
  /** How many nits went into the reconciliation log, or would have. */
  nits: number;
}

interface Verdict {
  passes: PassJudgement[];
  tools?: string[];
  checks: number;
  isBypassed: boolean;
  findings: Finding[];
  ungraded: Ungraded[];
}

const ATTEMPTS = 20;

/** Moves a slice to a state if the gate lets it. A refusal lists every reason, and changes no file. */
export async function transition(
  project: Project,
  selected: Slice,
  to: State,
  options: TransitionOptions = {},
): Promise<TransitionReport> {
  const [policy, claim] = await Promise.all([loadPolicy(project), claimName(project)]);
  // The gate is judged with no lock, since a CHECK line may run for minutes. If the slice changes meanwhile, it is judged again.
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const slice = reread(project, selected);
    const ledger = new Ledger(project, policy, { base: options.base });
    const verdict = await judge(ledger, slice, to, options);
    verdict.findings.push(...judgeMove(slice, to, claim, options));
    if (verdict.findings.some(isError) || verdict.ungraded.length > 0) return toReport(slice, to, verdict);

    const apply = async (): Promise<TransitionReport | undefined> => {
      const current = reread(project, slice);
      if (current.text !== slice.text) return undefined;
      const effects = { ...verdict, to, claim, release: options.release };
      const { nits, findings, write } = await prepareEffects(ledger, current, effects);
      if (!options.dryRun) write();
      verdict.findings.push(...findings);
      return { ...toReport(slice, to, verdict), moved: !options.dryRun, nits };
    };
    const report = await (options.dryRun ? apply() : withLock(join(project.root, specsFolder(project)), apply));
    if (report) return report;
  }
  throw new CannotGrade("LOCKED", `${selected.file} keeps changing`, "Try again when nothing else writes to it.");
}

function reread(project: Project, { folder, file, label }: Slice): Slice {
  const slice = whole(readSpec(project, folder)).slices.find((other) => other.file === file && other.label === label);
  if (!slice) throw new CannotGrade("NO_SUCH_SLICE", `slice ${label} is no longer in ${file}`, "Name it again.");
  refuse(slice.problem);
  return slice;
}

async function judge(ledger: Ledger, slice: Slice, to: State, { bypass }: TransitionOptions): Promise<Verdict> {
  const names = passesFor(ledger.policy, slice, slice.status, to);
  const isReviewed = hasReached(to, "REVIEWED");
  if (bypass && (isReviewed || names.length > 0)) {
    const message = `${BYPASS_VARIABLE} turned the gate off. The slice will say so, and \`workflow verify\` will fail`;
    const notice = finding("BYPASSED", message, { ...placeOfStatus(slice), severity: "warning" });
    const findings = [notice, ...judgeDependencies(ledger, slice, to)];
    return { passes: [], checks: 0, isBypassed: true, findings, ungraded: [] };
  }
  const settled = to === "DONE" && (await wasDoneOnBase(ledger, slice)) ? names : [];
  const { passes, findings } = await judgeGate(ledger, slice, {
    to,
    passes: names,
    settled,
    isLanded: settled.length > 0,
  });
  const hasCheck = isReviewed && checkLinesOf(slice).length > 0;
  const { tools, ...byTools } =
    isReviewed && settled.length === 0 ? await judgeTools(ledger, slice) : { tools: [], findings: [], ungraded: [] };
  const check = hasCheck ? await judgeCheck(ledger, slice, "run") : { count: 0, findings: [], ungraded: [] };
  if (isReviewed && !hasCheck && names.length + tools.length === 0) {
    const message = `${slice.id} needs no review and has no CHECK line, so nothing was checked`;
    findings.push(finding("NOTHING_REQUIRED", message, placeOfStatus(slice)));
  }
  if (hasCheck && settled.length === 0) findings.push(...(await findEditsDuringCheck(ledger, slice, passes)));
  return {
    passes,
    tools,
    checks: check.count,
    isBypassed: false,
    findings: [...findings, ...byTools.findings, ...check.findings],
    ungraded: [...byTools.ungraded, ...check.ungraded],
  };
}

/** A CHECK line may rewrite what was reviewed, as `eslint --fix` does, and so may a person while it runs. */
async function findEditsDuringCheck(ledger: Ledger, slice: Slice, passes: PassJudgement[]): Promise<Finding[]> {
  const now = new Checkout(ledger.project.root);
  const findings: Finding[] = [];
  for (const { pass, path: file, evidence } of passes) {
    const edited: string[] = [];
    for (const path of Object.keys(evidence?.hashes?.files ?? {})) {
      const isSame = (await ledger.tree.checkout.hashOf(path)) === (await now.hashOf(path));
      if (!isSame && (await ledger.filesJudgedBy(pass))(path)) edited.push(path);
    }
    if (edited.length === 0) continue;
    const message = `${slice.id} ${pass}: ${listSome(edited)} changed while the CHECK line ran`;
    findings.push(finding("EVIDENCE_STALE", message, { file, fix: await reviewCommand(ledger, slice, pass) }));
  }
  return findings;
}

function judgeMove(slice: Slice, to: State, claim: string, { release }: TransitionOptions): Finding[] {
  const { id, status, claimedBy } = slice;
  const findings: Finding[] = [];
  if (!isAllowed(status, to)) {
    const details = { ...placeOfStatus(slice), fix: transitionCommand(slice, "DRAFT") };
    findings.push(finding("FORBIDDEN_MOVE", `${id} cannot go from ${status} to ${to}`, details));
  }
  if (claimedBy !== undefined && claimedBy !== claim && release === undefined) {
    const fix = `workflow transition ${argumentsFor(slice)} IN_PROGRESS --release --reason TEXT`;
    const refusal = status === "IN_PROGRESS" && to === "IN_PROGRESS" ? { severity: "error" as const, fix } : {};
    findings.push(finding("CLAIMED", `${id} was claimed by ${claimedBy}`, { ...placeOfStatus(slice), ...refusal }));
  }
  return findings;
}

function toReport({ id, label, file, status }: Slice, to: State, verdict: Verdict): TransitionReport {
  const checked = { reviews: verdict.passes.length, checks: verdict.checks };
  return {
    ...createReport("workflow", { ...verdict, checked }),
    slice: { id, label, file },
    from: status,
    to,
    moved: false,
    passes: verdict.passes.map(({ pass, state, path }) => ({ pass, state, path })),
    tools: verdict.tools ?? [],
    nits: 0,
  };
}
