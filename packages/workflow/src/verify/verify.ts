import { join } from "node:path";
import {
  Checkout,
  createReport,
  plural,
  relativePath,
  toUngraded,
  type Change,
  type Finding,
  type Omission,
  type Report,
  type Ungraded,
} from "@jig/core/internal";
import { judgeCheck } from "../gate/check-line.ts";
import { judgeGate } from "../gate/gate.ts";
import type { PassJudgement } from "../gate/judge.ts";
import { findProject, type Project } from "../project/project.ts";
import type { Slice } from "../specs/slice.ts";
import { planAudit } from "./audit-plan.ts";
import { planBranch } from "./branch-plan.ts";
import type { Plan } from "./plan.ts";
import { findProjects } from "./projects.ts";

export interface VerifyOptions {
  /** Judges what the branch did since this ref. Without it, every slice is audited. */
  base?: string;
  /** Runs the CHECK lines, which are otherwise only linted. */
  runChecks?: boolean;
}

/** A slice that was taken through the gate again. Its findings are among the report's. */
export interface Verified {
  slice: Slice;
  passes: PassJudgement[];
  findings: Finding[];
}

export interface Verification {
  report: Report & { omissions: Omission[] };
  /** Those of the project itself, and not of one below it. */
  slices: Verified[];
}

/** The gate for CI, over the project around a folder. It writes nothing. */
export async function verify(folder: string, { base, runChecks }: VerifyOptions = {}): Promise<Report> {
  const change = base === undefined ? undefined : await new Checkout(findProject(folder).root).change(base);
  return (await verifyChange(folder, change, runChecks)).report;
}

/** As `verify`, for a change that is open already. With none, every slice is audited. */
export async function verifyChange(
  folder: string,
  change: Change | undefined,
  runChecks = false,
): Promise<Verification> {
  const project = findProject(folder);
  const checked = { slices: 0, reviews: 0, checks: 0 };
  const findings: Finding[] = [];
  const ungraded: Ungraded[] = [];
  const slices: Verified[] = [];
  for (const plan of await makePlans(folder, project, change)) {
    const { verified, checks, failures } = await carryOut(plan, runChecks);
    const { root } = plan.ledger.project;
    const isOwn = root === project.root;
    const fromOwnRoot = (finding: Finding): Finding =>
      isOwn || !finding.file ? finding : { ...finding, file: relativePath(project.root, join(root, finding.file)) };
    findings.push(...[...plan.findings, ...verified.flatMap((one) => one.findings)].map(fromOwnRoot));
    ungraded.push(...plan.ungraded, ...failures);
    if (isOwn) slices.push(...verified);
    checked.slices += verified.length;
    checked.reviews += verified.reduce((sum, { passes }) => sum + passes.length, 0);
    checked.checks += checks;
  }
  const distinct = [...new Map(ungraded.map((entry) => [entry.cause, entry])).values()];
  const message = `${plural(checked.checks, "CHECK line was", "CHECK lines were")} linted and not run; --run-checks runs them`;
  const omissions = checked.checks > 0 && !runChecks ? [{ code: "CHECKS_NOT_RUN", message }] : [];
  return { report: { ...createReport("workflow", { checked, findings, ungraded: distinct }), omissions }, slices };
}

async function makePlans(folder: string, project: Project, change: Change | undefined): Promise<Plan[]> {
  if (change === undefined) return [await planAudit(project)];
  const inProject = ({ root }: Project): Change =>
    root === change.checkout.root ? change : new Checkout(root).since(change.base);
  const own = inProject(project);
  const projects = await findProjects(folder, project, own);
  return Promise.all(projects.map((each) => planBranch(each, each === project ? own : inProject(each))));
}

async function carryOut(
  { ledger, rechecks }: Plan,
  runChecks: boolean,
): Promise<{ verified: Verified[]; checks: number; failures: Ungraded[] }> {
  const failures: Ungraded[] = [];
  const fail = (error: unknown): undefined => void failures.push(toUngraded(error));
  const verified: (Verified & { checked?: Slice })[] = [];
  for (const { slice, isEvidenceOnly, checked, ...move } of rechecks) {
    const outcome = await judgeGate(ledger, slice, move).catch(fail);
    if (outcome === undefined) continue;
    const findings = isEvidenceOnly ? outcome.passes.flatMap((pass) => pass.findings) : outcome.findings;
    verified.push({ slice, checked, passes: outcome.passes, findings });
  }
  // Last, so that nothing a CHECK line does can sway what is read above.
  let checks = 0;
  for (const { checked, findings } of verified) {
    const outcome = checked && (await judgeCheck(ledger, checked, runChecks ? "run" : "lint").catch(fail));
    findings.push(...(outcome?.findings ?? []));
    failures.push(...(outcome?.ungraded ?? []));
    checks += outcome?.count ?? 0;
  }
  return { verified, checks, failures };
}
