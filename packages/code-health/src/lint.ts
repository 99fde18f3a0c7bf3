import { posix } from "node:path";
import {
  CannotGrade,
  isError,
  isInside,
  relativePath,
  toUngraded,
  type Finding,
  type Ungraded,
} from "@jig/core/internal";
import { ownFindings, type Scope } from "./projects/scope.ts";
import type { Project } from "./projects/select.ts";
import type { HealthFinding } from "./report.ts";
import type { Job, Runner } from "./run/job.ts";
import { downloads, findLaunch, type Launch } from "./run/launchers.ts";
import { meetsPin } from "./run/pins.ts";

export interface Graded {
  project: Project;
  launch: Launch;
  checked: Record<string, number>;
  findings: HealthFinding[];
  cutShort?: string;
  /** Its source files to which no rule was applied, from the target, and why. */
  uncovered?: { files: string[]; reason: string };
  differences?: string[];
  /** With a base: what it had already. These are no longer among `findings`. */
  old?: HealthFinding[];
}

export interface Failed {
  project: Project;
  launch?: Launch;
  failure: Ungraded;
}

export type Linted = Graded | Failed;

/** Settings that match none of a project's files still lint themselves and other tools' settings, and exit 0. */
const SETTINGS_IN_CODE = /(^|\/)([^/]+\.config|\.[\w-]+rc)\.\w+$/;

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
    const job = runner.job(launch, scope);
    const [analysis, offPin] = await Promise.all([linter.analyze(job), compareWithPin(project, launch, job)]);
    const { findings, checked = {}, cutShort, covered, whyUncovered, differences = [] } = analysis;
    const uncovered = uncoveredIn(scope, covered);
    // A warning about a workspace's settings would come once from each of its packages.
    const isAbove = ({ file, severity }: Finding): boolean =>
      path !== "." && severity === "warning" && file !== undefined && !isInside(scope.root, file);
    const own = ownFindings(
      scope,
      path,
      findings.filter((finding) => !isAbove(finding)),
    );
    const sawNone = Object.values(checked).includes(0);
    if (!own.some(isError) && (sawNone || isAllCode(uncovered, scope))) {
      const advice = "Check the target, the linter's settings and `exclude` in .jig/config.yaml.";
      const what = sawNone ? "looked at no file" : "applied no rule to any source file";
      throw new CannotGrade("NO_FILES", `${launch.label} ${what}`, advice);
    }
    const source = launch.label;
    return {
      project,
      launch,
      checked,
      cutShort,
      uncovered: {
        files: uncovered.map((file) => posix.join(path, file)),
        reason: whyUncovered ?? `${source}'s settings apply no rule there`,
      },
      differences: [...offPin, ...differences],
      findings: own.map((finding) => ({ ...finding, source, project: path })),
    };
  } catch (error) {
    return { project, launch, failure: toUngraded(error) };
  }
}

function uncoveredIn({ root, sources }: Scope, covered: string[] | undefined): string[] {
  const seen = new Set(covered?.map((file) => relativePath(root, file)));
  return covered ? sources.filter((file) => !seen.has(file)) : [];
}

function isAllCode(files: string[], { sources }: Scope): boolean {
  const count = (some: string[]): number => some.filter((file) => !SETTINGS_IN_CODE.test(file)).length;
  return count(sources) > 0 && count(files) === count(sources);
}

/** The installed linter runs whatever its version. A launcher that downloads one is given the pin. */
async function compareWithPin({ linter: { tool }, scope }: Project, launch: Launch, job: Job): Promise<string[]> {
  const pin = downloads(launch) ? undefined : tool.pinOf?.(scope.root);
  if (pin === undefined) return [];
  const [version] = /\d+\.\d+\.\d+/.exec((await job.run(["--version"], "any")).stdout) ?? [];
  if (version === undefined || meetsPin(version, pin)) return [];
  return [`${tool.name} ${version} ran, and ${pin.file} asks for ${pin.version}`];
}

/** An error that is old or excluded does not gate, but if it stopped the linter, what lies behind it was not checked. */
export function refuseCutShort(linted: Linted): Linted {
  if ("failure" in linted || linted.cutShort === undefined || linted.findings.some(isError)) return linted;
  const { project, launch, cutShort } = linted;
  const advice = "Fix that error first, even if it is old or in an excluded file. Run the linter by itself to see it.";
  return { project, launch, failure: { code: "LINTER_STOPPED", cause: `${launch.label} ${cutShort}`, advice } };
}
