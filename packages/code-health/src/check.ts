import { availableParallelism } from "node:os";
import { withDeadline } from "@jig/core/internal";
import { planProbes, runProbes } from "./advise.ts";
import { assemble, ungradedReport } from "./assemble.ts";
import { lintProject, refuseCutShort } from "./lint.ts";
import { readRequest, type HealthOptions, type Request } from "./options.ts";
import { selectProjects } from "./projects/select.ts";
import { readTree } from "./projects/tree.ts";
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
  const tree = await readTree(request.root, request.settings);
  const { projects, empty, unchecked } = await selectProjects(tree, request);
  const base =
    request.base === undefined ? undefined : await (await import("./base/base.ts")).openBase(tree, request.base);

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
