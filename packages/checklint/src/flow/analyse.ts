import { findPackage, type PackageFinder } from "../commands/package-json.ts";
import type { ShellOptions } from "../commands/shell-options.ts";
import type { Parsed } from "../shell/syntax.ts";
import { evaluate } from "./evaluate.ts";
import { Scope, Trace, type Note } from "./scope.ts";
import { inSubshell } from "./shells.ts";
import { newShell, NO_HISTORY, succeeded, SUCCESS, type Loss, type State, type Step } from "./state.ts";

/** What all the possible runs of a line have in common. */
export interface Analysis {
  canPass: boolean;
  canFail: boolean;
  /** The steps that the line is about: its checks and probes, or its chores where it has nothing else. */
  subjects: Step[];
  /** Losses that let a failure through unseen, or after which nothing can fail. */
  faults: Loss[];
  /** Losses that the author has seen to, on a line that can still fail. */
  handled: Loss[];
  /** The ways in which the line can fail for one of its subjects. */
  failures: State[];
  /** A check that a passing run can leave out, while it runs no other. */
  skippable: Step | undefined;
  notes: Note[];
  /** The package.json scripts that the line reaches. */
  scripts: string[];
}

export function analyse(
  source: Parsed,
  cwd: string,
  packages: PackageFinder = findPackage,
  options: ShellOptions = {},
): Analysis {
  const trace = new Trace(cwd, packages);
  const shell = { ...newShell(cwd), ...options };
  const start: State = { ...NO_HISTORY, status: SUCCESS, flow: "next", hasChecked: false, shell };
  const endings = inSubshell(source.script, start, new Scope(evaluate, trace, { source, calls: [] }));

  const steps = [...trace.steps.values()];
  const checks = steps.filter(({ role }) => role !== "chore");
  const subjects = checks.length > 0 ? checks : steps;
  const isSubject = (step: Step | undefined): boolean => step === undefined || subjects.includes(step);
  const passes = endings.filter(succeeded);
  // That `rm` could fail after `t || true` makes no check of it.
  const failures = endings.filter((ending) => !succeeded(ending) && isSubject(ending.status.origin));
  const losses = [...trace.losses.values()].filter(
    (loss) => isSubject(loss.step) && passes.some((pass) => pass.losses.has(loss)),
  );
  const isFault = ({ isHandled, step }: Loss): boolean => !isHandled || !failures.some(({ ran }) => ran.has(step));
  return {
    canPass: passes.length > 0,
    canFail: passes.length < endings.length,
    subjects,
    faults: losses.filter(isFault),
    handled: losses.filter((loss) => !isFault(loss)),
    failures,
    skippable: passes.every(({ hasChecked }) => hasChecked) ? undefined : checks.find(({ role }) => role === "check"),
    notes: trace.notes,
    scripts: [...trace.scripts],
  };
}
