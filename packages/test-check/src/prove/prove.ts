import { isError, memoize, toUngraded, type Omission, type Ungraded } from "@jig/core/internal";
import { TestChange } from "../changed/test-change.ts";
import { applyRules } from "../diff/apply-rules.ts";
import { surveyChange, type Survey } from "../diff/rule.ts";
import { isMutable } from "../mutants/plan/plan.ts";
import { tryMutants } from "../mutants/step.ts";
import { assemble, openChange, openPlace, type Place, type ProveOptions } from "../place.ts";
import { findProjects, noRunner, type Project } from "../projects/discover.ts";
import { readTree, type Tree } from "../projects/tree.ts";
import { dialectOf } from "../reading/dialects/index.ts";
import type { MutantCounts, ProjectResult, TestFinding, TestReport } from "../report.ts";
import { runInTree, watchTree } from "../run/in-tree.ts";
import type { Suite } from "../run/suite.ts";
import { countResults, whyNoneRan, withStatus } from "../run/verdict.ts";
import { treeAtBase } from "./base-tree.ts";
import { proveCopyIsLoaded } from "./canary.ts";
import { withLazyCopies } from "./copies.ts";
import { proveProject } from "./project.ts";
import { Stage } from "./stage.ts";
import { touchedProjects } from "./touched.ts";
import { ON_BRANCH, type Trial } from "./trial.ts";

/** What the projects of one run share, and what they have found. */
interface Session {
  place: Place;
  survey: Survey;
  tree: Tree;
  projects: Record<"base" | "branch", Project[]>;
  /** Gives the same copy for the same lane. */
  stage: (lane: number) => Promise<Stage>;
  onProgress?: (step: string) => void;
  found: {
    projects: ProjectResult[];
    findings: TestFinding[];
    ungraded: Ungraded[];
    omissions: Omission[];
    mutants?: MutantCounts;
  };
}

const NO_RUN: Suite = {
  results: [],
  compileErrors: [],
  ending: "is no longer set up",
  exitCode: 0,
  output: "",
  durationMs: 0,
};

/** A run in a copy may take this many times as long as the branch's did, and a cold build on top. */
const PATIENCE = { times: 10, extraMs: 120_000 };

/** Runs the tests, compares them with the base's, runs each side's tests on the other's code, and tries mutants. */
export async function proveChange(folder: string, options: ProveOptions = {}): Promise<TestReport> {
  const place = await openPlace(folder, options);
  const { change, isExcluded } = await openChange(place, options);
  const [survey, tree, writtenSince] = await Promise.all([
    TestChange.open(change, isExcluded).then(surveyChange),
    readTree(place.top, isExcluded, options.commandFiles),
    watchTree(place.top),
  ]);
  const found = { projects: [], ungraded: [] as Ungraded[], ...(await applyRules(survey, place)) };
  const projects = {
    branch: findProjects(tree, place.target),
    base: findProjects(await treeAtBase(survey.change, tree), place.target),
  };
  const all = [
    ...projects.branch,
    ...projects.base.filter(
      (old) =>
        !twinOf(old, projects.branch) &&
        tree.files.some((file) => file.startsWith(old.path === "." ? "" : `${old.path}/`)),
    ),
  ];
  if (all.length === 0) found.ungraded.push(toUngraded(noRunner()));

  await withLazyCopies(place.top, change.base.commit, async (openCopy) => {
    const stage = memoize(async (lane: number): Promise<Stage> => {
      const first = lane > 0 ? await stage(0) : undefined;
      return new Stage(await openCopy(), survey.change, tree, first);
    });
    const session: Session = { place, survey, tree, projects, stage, onProgress: options.onProgress, found };
    const keep = (error: unknown): undefined => void found.ungraded.push(toUngraded(error));
    const green: Trial[] = [];
    for (const project of touchedProjects(all, survey.change, tree))
      green.push(...((await tryProject(session, project).catch(keep)) ?? []));
    if (place.budgetMs > 0) await takePiecesAway(session, green, options.force === true).catch(keep);
  });
  return assemble(place, { ...found, findings: [...found.findings, ...(await writtenSince())], change });
}

async function takePiecesAway(session: Session, trials: Trial[], isFresh: boolean): Promise<void> {
  const { place, survey, stage, onProgress, found } = session;
  const omit = (omission: Omission): void => void found.omissions.push(omission);
  // Mutants of code that has errors to mend would only be tried again.
  if (found.ungraded.length > 0 || trials.length < found.projects.length) {
    if (found.findings.some(isError))
      omit({ code: "NOT_MUTATED", message: "whether a test notices each piece of the change: fix the errors first" });
    return;
  }
  const { findings, mutants } = await tryMutants({
    place,
    change: survey.change,
    trials,
    stage,
    isFresh,
    omit,
    onProgress,
  });
  found.findings.push(...findings);
  found.mutants = mutants;
}

/** Gives the project's trial, unless it found an error. */
async function tryProject(
  { place, survey, tree, projects, stage, onProgress, found }: Session,
  project: Project,
): Promise<Trial[]> {
  const { timeoutMs, top: original } = place;
  const inTree = (files?: string[], watched?: string[]): Promise<Suite> =>
    runInTree({ project, tree, original, files, watched, timeoutMs });
  const watched = survey.change
    .withRole("source")
    .flatMap(({ after }) =>
      place.budgetMs > 0 && after && isMutable(after) && dialectOf(after)?.name === project.ecosystem?.language
        ? [after]
        : [],
    );
  onProgress?.(`running ${project.runner.name} in ${project.path}`);
  const branch = projects.branch.includes(project)
    ? await inTree(undefined, watched.length > 0 ? watched : undefined)
    : NO_RUN;
  const isCompiled = ["go", "rust"].includes(project.ecosystem?.language ?? "");
  const limitMs =
    isCompiled || branch.results.length === 0
      ? timeoutMs
      : Math.min(timeoutMs, branch.durationMs * PATIENCE.times + PATIENCE.extraMs);
  const trial: Trial = {
    survey,
    tree,
    project,
    branch,
    stage: () => stage(0),
    proveCopy: memoize(() => proveCopyIsLoaded(trial)),
    omit: (omission) => found.omissions.push(omission),
    async run(mix, more) {
      onProgress?.(`running the ${mix.tests}'s tests on the ${mix.source}'s code in ${project.path}`);
      const own = twinOf(project, projects[mix.tests]);
      return own ? (await stage(0)).run(mix, own, { timeoutMs: limitMs, ...more }) : NO_RUN;
    },
  };
  if (!project.ecosystem)
    trial.omit({
      code: "UNKNOWN_RUNNER",
      message: `individual tests of ${project.runner.name}: jig does not know that runner, so it compared whole runs`,
    });
  if (await failsBeforeItsRunner(trial)) {
    found.ungraded.push(whyNoneRan(project, branch));
    return [];
  }
  const { findings, ungraded, oldTests } = await proveProject(trial, inTree);
  found.projects.push({ ...countResults(project, branch.results), oldTests });
  found.findings.push(...findings);
  found.ungraded.push(...ungraded);
  if (withStatus(branch.results, "passed").length === 0 && !findings.some(isError) && ungraded.length === 0)
    found.ungraded.push(whyNoneRan(project, branch));
  return findings.some(isError) ? [] : [trial];
}

/**
 * In `lint && vitest`, a failed first step keeps every test from running. A copy runs the runner alone, so beside it they
 * would all look silenced.
 */
async function failsBeforeItsRunner({ branch, run }: Trial): Promise<boolean> {
  return branch.results.length === 0 && branch.exitCode !== 0 && (await run(ON_BRANCH)).results.length > 0;
}

/** The same project on the other side. A command may have taken the place of a detected runner, or the reverse. */
function twinOf(project: Project, others: Project[]): Project | undefined {
  const neighbours = others.filter(({ path }) => path === project.path);
  return (
    neighbours.find(({ ecosystem }) => ecosystem === project.ecosystem) ??
    neighbours.find(({ command }) => command ?? project.command)
  );
}
