import { CannotGrade, isError, isInside, toUngraded, type Finding, type Ungraded } from "@jig/core/internal";
import { ownFindings } from "./projects/scope.ts";
import type { Project } from "./projects/select.ts";
import type { HealthFinding } from "./report.ts";
import type { Runner } from "./run/job.ts";
import { findLaunch, type Launch } from "./run/launchers.ts";

export interface Graded {
  project: Project;
  launch: Launch;
  checked: Record<string, number>;
  findings: HealthFinding[];
  cutShort?: string;
  /** With a base: what it had already. These are no longer among `findings`. */
  old?: HealthFinding[];
}

export interface Failed {
  project: Project;
  launch?: Launch;
  failure: Ungraded;
}

export type Linted = Graded | Failed;

export function launchOf({ linter: { tool }, scope, ecosystem }: Project): Launch {
  const launch = findLaunch(tool, scope.root);
  if (launch) return launch;
  const cause = `no linter found${ecosystem ? ` for ${ecosystem.name}` : ""}: ${tool.name} is not installed`;
  throw new CannotGrade("NO_LINTER", cause, `${tool.install} Or name another command in .jig/lint-command.`);
}

/** Runs a project's linter. A failure is a value here, so that it does not hold back the other projects. */
export async function lintProject(project: Project, runner: Runner): Promise<Linted> {
  const { linter, scope, path } = project;
  let launch: Launch | undefined;
  try {
    launch = launchOf(project);
    const { findings, checked = {}, cutShort } = await linter.analyze(runner.job(launch, scope));
    // A warning about a workspace's settings would come once from each of its packages.
    const isAbove = ({ file, severity }: Finding): boolean =>
      path !== "." && severity === "warning" && file !== undefined && !isInside(scope.root, file);
    const own = ownFindings(
      scope,
      path,
      findings.filter((finding) => !isAbove(finding)),
    );
    if (!own.some(isError) && Object.values(checked).includes(0)) {
      const advice = "Check the target, the linter's ignore settings and `exclude` in .jig/config.yaml.";
      throw new CannotGrade("NO_FILES", `${launch.label} looked at no file`, advice);
    }
    const source = launch.label;
    return {
      project,
      launch,
      checked,
      cutShort,
      findings: own.map((finding) => ({ ...finding, source, project: path })),
    };
  } catch (error) {
    return { project, launch, failure: toUngraded(error) };
  }
}

/** An error that is old or excluded does not gate, but if it stopped the linter, what lies behind it was not checked. */
export function refuseCutShort(linted: Linted): Linted {
  if ("failure" in linted || linted.cutShort === undefined || linted.findings.some(isError)) return linted;
  const { project, launch, cutShort } = linted;
  const advice = "Mend that first, though it is old or excluded. The linter alone shows it.";
  return { project, launch, failure: { code: "LINTER_STOPPED", cause: `${launch.label} ${cutShort}`, advice } };
}
