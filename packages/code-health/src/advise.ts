import { availableParallelism } from "node:os";
import { posix } from "node:path";
import { toUngraded, type Ungraded } from "@jig/core/internal";
import { ownFindings, type Scope } from "./projects/scope.ts";
import type { Project } from "./projects/select.ts";
import { scopeOf, type Tree } from "./projects/tree.ts";
import type { HealthFinding, ProbeResult } from "./report.ts";
import type { Runner } from "./run/job.ts";
import { findLaunch, type Launch } from "./run/launchers.ts";
import { createLimit } from "./run/limit.ts";
import type { Analyzer, Ecosystem, Probe } from "./table.ts";

/** One probe, and where it is to run. */
export interface Errand {
  probe: Probe;
  path: string;
  scope: Scope;
  ecosystem?: Ecosystem;
  /** It is to advise on a change, and not on the project. */
  isForChange?: boolean;
}

export interface Advice {
  result: ProbeResult;
  findings: HealthFinding[];
  /** How it was measured, so that a base can be measured alike. */
  run?: { errand: Errand; analyzer: Analyzer; launch: Launch };
  /** `fail_on` names the probe, and it gave no verdict. */
  failure?: Ungraded;
}

export const NO_FILE = "it looked at no file";

export function planProbes(tree: Tree, projects: Project[], isForChange = false): Errand[] {
  const probes = new Set(projects.flatMap(({ ecosystem }) => ecosystem?.probes ?? []));
  return [...probes].flatMap((probe) => {
    const served = projects.filter(({ ecosystem }) => ecosystem?.probes.includes(probe));
    if (!probe.spansProjects)
      return served.map(({ path, scope, ecosystem }) => ({ probe, path, scope, ecosystem, isForChange }));
    const sources = served.flatMap(({ path, scope }) => scope.sources.map((file) => posix.join(path, file)));
    return [{ probe, path: ".", scope: { ...scopeOf(tree, ".", []), sources } }];
  });
}

/** The first of a probe's analyzers that is set up and can be found; else, with no launch, the one to install. */
export function chooseAnalyzer({ probe, scope: { root } }: Errand): { analyzer?: Analyzer; launch?: Launch } {
  const candidates = probe.analyzers
    .filter(({ isSetUp }) => isSetUp?.(root) ?? true)
    .map((analyzer) => ({ analyzer, launch: findLaunch(analyzer.tool, root) }));
  return candidates.find(({ launch }) => launch) ?? candidates[0] ?? {};
}

/** Never rejects: whatever stops a probe becomes the reason why it was skipped. */
export function runProbes(errands: Errand[], runner: Runner, signal: AbortSignal): Promise<Advice[]> {
  // Wide enough that all the probes of one project run side by side.
  const limit = createLimit(Math.max(4, availableParallelism()));
  return Promise.all(
    errands.map((errand) =>
      limit(() => runProbe(errand, runner, signal)).catch((error: unknown) =>
        unmeasured(errand, "skipped", toUngraded(error).cause),
      ),
    ),
  );
}

async function runProbe(errand: Errand, runner: Runner, signal: AbortSignal): Promise<Advice> {
  const { probe, path, scope } = errand;
  const whyNot = probe.whyNotApplicable?.(scope.root);
  if (whyNot !== undefined) return unmeasured(errand, "not-applicable", whyNot);
  if (errand.isForChange && probe.isInUse?.(scope.root) === false)
    return unmeasured(errand, "not-applicable", "the project does not use it");
  const { analyzer, launch } = chooseAnalyzer(errand);
  if (!analyzer || !launch) return unmeasured(errand, "skipped", probe.lacking, analyzer?.tool.install);
  const { findings, checked = {}, percent } = await analyzer.analyze(runner.job(launch, scope, { signal }));
  if (Object.values(checked).includes(0)) return unmeasured(errand, "skipped", NO_FILE);
  // Advice on what git ignores, or on another project's file, is of no use here.
  const listed = new Set(scope.files);
  const own = ownFindings({ ...scope, owns: (file) => listed.has(file) }, path, findings);
  return {
    result: { name: probe.name, project: path, status: "measured", percent },
    findings: own.map((finding) => ({ ...finding, severity: "advisory", source: probe.name, project: path })),
    run: { errand, analyzer, launch },
  };
}

function unmeasured({ probe, path }: Errand, status: ProbeResult["status"], reason: string, advice?: string): Advice {
  return { result: { name: probe.name, project: path, status, reason, advice }, findings: [] };
}
