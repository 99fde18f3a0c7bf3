import { CannotGrade, toUngraded, type Ungraded } from "@jig/core";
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
    const { findings, checked = {} } = await linter.analyze(runner.job(launch, scope));
    const own = ownFindings(scope, path, findings);
    if (!own.some(({ severity }) => severity === "error") && Object.values(checked).includes(0)) {
      const advice = "Check the target, the linter's ignore settings and `exclude` in .jig/config.yaml.";
      throw new CannotGrade("NO_FILES", `${launch.label} looked at no file`, advice);
    }
    const source = launch.label;
    return { project, launch, checked, findings: own.map((finding) => ({ ...finding, source, project: path })) };
  } catch (error) {
    return { project, launch, failure: toUngraded(error) };
  }
}
