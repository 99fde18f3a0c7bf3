import { posix } from "node:path";
import {
  CannotGrade,
  Checkout,
  createReport,
  exclusionTest,
  loadSettings,
  type Change,
  type LoadedSettings,
  type Omission,
  type Ungraded,
} from "@jig/core/internal";
import { locate } from "./projects/tree.ts";
import {
  TOOL,
  type MutantCode,
  type MutantCounts,
  type ProjectResult,
  type TestFinding,
  type TestReport,
} from "./report.ts";
import { DEFAULT_BUDGET_SECONDS, DEFAULT_TIMEOUT_SECONDS } from "./tool.ts";

export interface TestOptions {
  /** For each run of a suite. It beats `tests.timeout`. */
  timeoutSeconds?: number;
  /** Hears what is being done, in a few words. */
  onProgress?: (step: string) => void;
}

export interface ChangeOptions extends TestOptions {
  /** By default, the branch that this one goes into. */
  base?: string;
  /** @internal The change that the caller has opened, in place of `base`. */
  change?: Change;
}

export interface ProveOptions extends ChangeOptions {
  /** For trying mutants, and 0 tries none. It beats `tests.budget`. */
  budgetSeconds?: number;
  /** Tries each mutant again, whatever an earlier run found. */
  force?: boolean;
  /** @internal In place of the settings file. */
  settings?: LoadedSettings;
  /** @internal Texts that stand in for command files, by their paths from the top. */
  commandFiles?: ReadonlyMap<string, string>;
}

/** The folder that a command is about. Inside, all paths are from the top of its repository. */
export interface Place {
  root: string;
  top: string;
  /** `root`, from `top`. */
  target: string;
  isExcluded: (path: string) => boolean;
  timeoutMs: number;
  budgetMs: number;
  failOn: MutantCode[];
}

export interface Parts {
  projects?: ProjectResult[];
  findings?: TestFinding[];
  ungraded?: Ungraded[];
  omissions?: Omission[];
  checked?: Record<string, number>;
  change?: Change;
  mutants?: MutantCounts;
}

export async function openPlace(folder: string, options: ProveOptions = {}): Promise<Place> {
  const place = await locate(folder);
  const loaded = options.settings ?? (await loadSettings(place.root));
  const { tests = {} } = loaded.settings as { tests?: { timeout?: number; budget?: number; fail_on?: MutantCode[] } };
  const timeoutMs = (options.timeoutSeconds ?? tests.timeout ?? DEFAULT_TIMEOUT_SECONDS) * 1000;
  const budgetMs = (options.budgetSeconds ?? tests.budget ?? DEFAULT_BUDGET_SECONDS) * 1000;
  const isExcluded = await exclusionTest(loaded, place.top);
  return { ...place, isExcluded, timeoutMs, budgetMs, failOn: tests.fail_on ?? [] };
}

/** The change over the whole repository. A branch cannot exclude its own files: only what the base excludes too is left out. */
export async function openChange(
  place: Place,
  options: ChangeOptions,
): Promise<{ change: Change; isExcluded: Place["isExcluded"] }> {
  const own = options.change ?? (await new Checkout(place.root).change(options.base));
  if (own === undefined)
    throw new CannotGrade(
      "NOT_A_REPOSITORY",
      "there is no commit to compare with",
      "Run it in a git repository that has one.",
    );
  const change = own.fromTop();
  const isInQuestion = (await change.files()).some(({ path }) => path.endsWith(".jig/config.yaml"));
  if (!isInQuestion) return { change, isExcluded: place.isExcluded };
  const wasExcluded = await exclusionTest(
    await own.settingsAtBase().catch(() => ({ root: place.top, settings: {} })),
    place.top,
  );
  return { change, isExcluded: (path) => place.isExcluded(path) && wasExcluded(path) };
}

/** The report, with paths from the folder that was asked about. */
export function assemble(
  { target }: Place,
  { projects = [], findings = [], ungraded, omissions = [], checked, change, mutants }: Parts,
): TestReport {
  const fromTarget = (path: string): string => posix.relative(`/${target}`, `/${path}`) || ".";
  const placed = findings.map(({ file, test, ...rest }) => ({
    ...rest,
    ...(file !== undefined && { file: fromTarget(file) }),
    ...(test !== undefined && { test: test.replace(/^.*?(?=::|$)/s, fromTarget) }),
  }));
  const tests = projects.reduce((sum, { passed, failed }) => sum + passed + failed, 0);
  return {
    ...createReport<TestFinding>(TOOL, {
      checked: checked ?? { tests, ...(projects.length > 1 && { projects: projects.length }) },
      findings: placed,
      ungraded,
    }),
    projects: projects.map((project) => ({ ...project, path: fromTarget(project.path) })),
    omissions,
    ...(mutants && { mutants }),
    ...(change && { base: { ref: change.base.name, commit: change.base.commit } }),
  };
}
