import { join } from "node:path";
import { createReport, relativePath, toUngraded, type Finding, type Report, type Ungraded } from "@jig/core/internal";
import { judgeCheck } from "../gate/check-line.ts";
import { judgeGate } from "../gate/gate.ts";
import { findProject, projectAt, type Project } from "../project/project.ts";
import { planAudit } from "./audit-plan.ts";
import { findBaseCommits, findRootAt } from "./base.ts";
import { planBranch } from "./branch-plan.ts";
import type { Plan } from "./plan.ts";

export interface VerifyOptions {
  /** Judges what the branch did since this ref. Without it, every slice is audited. */
  base?: string;
  /** Runs the CHECK lines, which are otherwise only linted. */
  runChecks?: boolean;
}

/** The gate for CI, over the project around a folder. It writes nothing. */
export async function verify(folder: string, options: VerifyOptions = {}): Promise<Report> {
  const project = findProject(folder);
  const checked = { slices: 0, reviews: 0, checks: 0 };
  const findings: Finding[] = [];
  const ungraded: Ungraded[] = [];
  for (const plan of await makePlans(folder, project, options.base)) {
    const found = [...plan.findings];
    ungraded.push(...plan.ungraded);
    const attempt = (step: () => Promise<void>): Promise<unknown> =>
      step().catch((error: unknown) => ungraded.push(toUngraded(error)));

    for (const { slice, isEvidenceOnly, ...move } of plan.rechecks) {
      await attempt(async () => {
        const outcome = await judgeGate(plan.ledger, slice, move);
        found.push(...(isEvidenceOnly ? outcome.passes.flatMap((pass) => pass.findings) : outcome.findings));
        checked.slices++;
        checked.reviews += outcome.passes.length;
      });
    }
    // Last, so that nothing a CHECK line does can sway what is read above.
    for (const slice of plan.rechecks.flatMap((recheck) => recheck.checked ?? [])) {
      await attempt(async () => {
        const outcome = await judgeCheck(plan.ledger, slice, options.runChecks ? "run" : "lint");
        found.push(...outcome.findings);
        ungraded.push(...outcome.ungraded);
        checked.checks += outcome.count;
      });
    }
    const { root } = plan.ledger.project;
    for (const { file, ...rest } of found) {
      findings.push({
        ...rest,
        file: file && root !== project.root ? relativePath(project.root, join(root, file)) : file,
      });
    }
  }
  const distinct = new Map(ungraded.map((entry) => [entry.cause, entry]));
  return createReport("workflow", { checked, findings, ungraded: [...distinct.values()] });
}

async function makePlans(folder: string, project: Project, base: string | undefined): Promise<Plan[]> {
  if (base === undefined) return [await planAudit(project)];
  const commits = await findBaseCommits(project.root, base);
  // Adding or deleting a scaffold.json moves the root, which must not take the slices out of sight.
  const root = (await findRootAt(folder, commits.fork)) ?? project.root;
  const projects = root === project.root ? [project] : [project, projectAt(root)];
  return Promise.all(projects.map((each) => planBranch(each, commits)));
}
