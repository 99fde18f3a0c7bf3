import type { SyntaxNode } from "unbash";
import type { Parsed } from "../shell/syntax.ts";

/**
 * A `check` is any command that we know nothing about. A `probe` is a check that also serves as a condition, such as
 * `test`. A `chore` can fail, but says nothing about the work: `cd`, `rm`, `cat`.
 */
export type Role = "check" | "probe" | "chore";

/** A command whose status cannot be known without running it. */
export interface Step {
  id: number;
  role: Role;
  text: string;
  node: SyntaxNode;
  /** The text that holds the node: the line, or a script that it runs. */
  source: Parsed;
  /** Why a chore is no check. */
  reason?: string;
}

export interface Status {
  code: number | "nonzero";
  /** The step that decided it. A constant has none. */
  origin?: Step;
}

/** A place where a step's failure stops showing in the exit status. */
export interface Loss {
  kind: "arm" | "condition" | "pipe" | "sequence" | "loop" | "background" | "flag" | "output";
  step: Step;
  /** The text that loses it. */
  by: string;
  /** The package.json script that holds that text. */
  script: string | undefined;
  /** The author has seen to the failure, as with `||`. That is a fault only if nothing after it can fail either. */
  isHandled: boolean;
}

export interface Job {
  key: string;
  text: string;
  outcomes: State[];
  isService: boolean;
}

/** What has happened on the way to a state. It has no say in what happens next. */
export interface History {
  ran: ReadonlySet<Step>;
  losses: ReadonlySet<Loss>;
}

/** Where one or more runs of a line stand. */
export interface State extends History {
  status: Status;
  flow: "next" | "exit" | "return" | "break" | "continue";
  /** A check, and not just a probe or a chore, has run. */
  hasChecked: boolean;
  shell: Shell;
}

/** What a subshell cannot change for its parent. */
export interface Shell {
  errexit: boolean;
  pipefail: boolean;
  /** Undefined after a `cd` that cannot be followed. */
  cwd: string | undefined;
  /** The variables that hold a number or a saved status. */
  numbers: Readonly<Record<string, Status>>;
  /** The variables that hold a job's process id, `!` among them. */
  pids: Readonly<Record<string, string>>;
  /** Background jobs whose status has not been asked for. */
  jobs: readonly Job[];
  exitTrap?: string;
}

export const SUCCESS: Status = { code: 0 };
export const NO_HISTORY: History = { ran: new Set(), losses: new Set() };

export function newShell(cwd: string | undefined): Shell {
  return { errexit: false, pipefail: false, cwd, numbers: {}, pids: {}, jobs: [] };
}

export function succeeded({ status }: State): boolean {
  return status.code === 0;
}

export function withShell(state: State, changes: Partial<Shell>): State {
  return { ...state, shell: { ...state.shell, ...changes } };
}

/** A state that has also been through what another has. */
export function after(other: State, state: State): State {
  return {
    ...state,
    hasChecked: state.hasChecked || other.hasChecked,
    ran: union(other.ran, state.ran),
    losses: union(other.losses, state.losses),
  };
}

/** Takes each state that is still running one step further. */
export function advance(states: readonly State[], step: (state: State) => State[]): State[] {
  return merge(states.flatMap((state) => (state.flow === "next" ? step(state) : [state])));
}

/** States with the same future become one, so that n commands give about n states and not 2ⁿ. */
export function merge(states: State[]): State[] {
  const merged = new Map<string, State>();
  for (const state of states) {
    const key = keyOf(state);
    const twin = merged.get(key);
    merged.set(key, twin ? after(twin, state) : state);
  }
  return [...merged.values()];
}

export function keyOf({ status, flow, hasChecked, shell }: State): string {
  const { errexit, pipefail, cwd, numbers, pids, jobs, exitTrap } = shell;
  const show = ({ code, origin }: Status): string => `${code}@${origin?.id}`;
  const values = Object.entries(numbers).map(([name, value]) => name + show(value));
  const keys = jobs.map(({ key }) => key);
  return JSON.stringify([show(status), flow, hasChecked, errexit, pipefail, cwd, values, pids, keys, exitTrap]);
}

export function union<T>(a: ReadonlySet<T>, b: Iterable<T>): ReadonlySet<T> {
  if (a === b) return a;
  const added = [...b].filter((item) => !a.has(item));
  return added.length === 0 ? a : new Set([...a, ...added]);
}
