import { availableParallelism } from "node:os";
import { withDeadline } from "@jig/core/internal";
import { planProbes, runProbes } from "./advise.ts";
import { assemble, ungradedReport } from "./assemble.ts";
import type { Comparer } from "./base/base.ts";
import { lintProject, refuseCutShort } from "./lint.ts";
import { readRequest, type HealthOptions, type Request } from "./options.ts";
import { selectProjects, type Selection } from "./projects/select.ts";
import { withSparseFiles } from "./projects/sparse.ts";
import { readTree, type Tree } from "./projects/tree.ts";
import type { HealthReport } from "./report.ts";
import { createRunner } from "./run/job.ts";
import { createLimit } from "./run/limit.ts";

const NO_SOURCES = { code: "NO_FILES", cause: "there is no source file", advice: "Check `exclude` and .gitignore." };

/** Lints the project in a folder, with its advisory probes. What cannot be graded is in the report, and is never thrown. */
export async function checkHealth(target: string, options: HealthOptions = {}): Promise<HealthReport> {
  try {
    const request = await readRequest(target, options);
    return await withDeadline(request.timeoutMs, () => check(request));
  } catch (error) {
    return ungradedReport(error);
  }
}

async function check(request: Request): Promise<HealthReport> {
  const [tree, absent] = await Promise.all([
    readTree(request.root, request.settings),
    request.checkout.notCheckedOut(),
  ]);
  const selection = await selectProjects(tree, request);
  const change = await request.openChange();
  const base = change && (await (await import("./base/base.ts")).openBase(tree, change));
  const report = await lintAndAdvise(request, tree, selection, base);
  return withSparseFiles(
    report,
    [...absent.keys()].filter((path) => !tree.isExcluded(path)),
    base?.changed,
  );
}

async function lintAndAdvise(
  request: Request,
  tree: Tree,
  selection: Selection,
  base?: Comparer,
): Promise<HealthReport> {
  const { projects, empty, unchecked } = selection;
  const runner = createRunner();
  const limit = createLimit(Math.max(2, availableParallelism()));
  const probing = new AbortController();
  const linting = Promise.all(projects.map((project) => limit(() => lintProject(project, runner))));
  const advising = runProbes(request.advisory ? planProbes(tree, projects) : [], runner, probing.signal);
  try {
    const linted = (await (base ? base.separateOld(await linting, runner, limit) : linting)).map(refuseCutShort);
    linted.push(...empty.map((project) => ({ project, failure: NO_SOURCES })));
    // With no verdict to go beside, advice is not worth waiting for.
    if (linted.every((one) => "failure" in one)) return assemble(linted, [], unchecked);
    if (!base) return assemble(linted, await advising, unchecked);
    return assemble(linted, [...base.evasions, ...(await advising).map(base.narrow)], unchecked, base);
  } finally {
    probing.abort();
    await advising;
  }
}
