import { availableParallelism } from "node:os";
import { withDeadline } from "@jig/core/internal";
import { findUnchecked } from "./account.ts";
import { planProbes, runProbes } from "./advise.ts";
import { assemble, ungradedReport } from "./assemble.ts";
import type { Comparer } from "./base/base.ts";
import { block } from "./fail-on/block.ts";
import { findFacts } from "./fail-on/facts.ts";
import { planBlocking } from "./fail-on/plan.ts";
import { lintProject, refuseCutShort, type Linted } from "./lint.ts";
import { withoutSecrets } from "./mask.ts";
import { readRequest, type HealthOptions, type Request } from "./options.ts";
import { selectAny, type Project, type Selection } from "./projects/select.ts";
import { withSparseFiles } from "./projects/sparse.ts";
import { readTree, type Tree } from "./projects/tree.ts";
import type { HealthReport } from "./report.ts";
import { createRunner } from "./run/job.ts";
import { createLimit } from "./run/limit.ts";

/** The projects to lint, and those that get only the probes that `fail_on` names. */
export type Plan = Selection & { unlinted?: Project[] };

const NO_SOURCES = { code: "NO_FILES", cause: "there is no source file", advice: "Check `exclude` and .gitignore." };

/** Lints the project in a folder, with its advisory probes. What cannot be graded is in the report, and is never thrown. */
export async function checkHealth(target: string, options: HealthOptions = {}): Promise<HealthReport> {
  try {
    const request = await readRequest(target, options);
    return await withDeadline(request.timeoutMs, async () => {
      const [tree] = await Promise.all([readTree(request.root, request.settings), request.checkout.notCheckedOut()]);
      return check(request, tree, await selectAny(tree, request));
    });
  } catch (error) {
    return ungradedReport(error);
  }
}

export async function check(request: Request, tree: Tree, plan: Plan): Promise<HealthReport> {
  const change = await request.openChange();
  const base = change && (await (await import("./base/base.ts")).openBase(tree, change));
  const report = await withoutSecrets(await lintAndAdvise(request, tree, plan, base));
  const absent = [...(await request.checkout.notCheckedOut()).keys()].filter((path) => !tree.isExcluded(path));
  return withSparseFiles(report, absent, base?.changed);
}

async function lintAndAdvise(request: Request, tree: Tree, plan: Plan, base?: Comparer): Promise<HealthReport> {
  const { projects, empty, unlinted = [] } = plan;
  const limit = createLimit(Math.max(2, availableParallelism()));
  const mustRun = await planBlocking(tree, [...projects, ...unlinted], request);
  const mayRun = planProbes(tree, request.advisory ? projects : [], base !== undefined).filter(
    ({ probe }) => !request.failOn.includes(probe.name),
  );
  const runner = createRunner([...mustRun, ...mayRun].map(({ probe }) => probe.name));
  const separateOld = base && ((linted: Linted[]) => base.separateOld(linted, runner, limit));
  const probing = new AbortController();
  const linting = Promise.all(projects.map((project) => limit(() => lintProject(project, runner))));
  const blocking = runProbes(mustRun, runner, probing.signal);
  const advising = runProbes(mayRun, runner, probing.signal);
  try {
    const facts = await findFacts(request, tree, projects, base);
    const linted = (await (separateOld?.(await linting) ?? linting)).map(refuseCutShort);
    linted.push(...empty.map((project) => ({ project, failure: NO_SOURCES })));
    const decisive = [...facts, ...(await block(await blocking, separateOld))];
    const hasVerdict = linted.length > 0 ? linted.some((one) => "findings" in one) : plan.failure === undefined;
    // With no verdict to go beside, advice is not worth waiting for.
    if (!hasVerdict && decisive.every(({ findings }) => findings.length === 0)) return assemble(linted, [], plan);
    const advice = hasVerdict ? await advising : [];
    const report = assemble(linted, [...decisive, ...(base ? advice.map(base.narrow) : advice)], plan, base);
    const notChecked = findUnchecked(
      linted,
      base && tree.files.filter((file) => base.changed.has(file)),
      plan.unchecked,
    );
    return notChecked.length > 0 ? { ...report, notChecked } : report;
  } finally {
    probing.abort();
    await Promise.all([linting, blocking, advising]);
  }
}
