import type { ShellOptions } from "../commands/shell-options.ts";

/** A step of a workflow, the script of a GitLab job, or a package script. */
export interface CiStep {
  /** What messages call the place: `job "test"`. */
  owner: string;
  name?: string;
  text: string;
  /** The line of the file that holds a character of `text`. */
  lineOf: (offset: number) => number;
  shell: StepShell;
  cwd: string;
  excuses: Excuse[];
  /** It passes its result to a later step, which can fail on it. */
  handsOn?: boolean;
  /** Its name promises a check, whatever it runs. */
  isNamedAsCheck?: boolean;
  /** How to turn pipefail on here. */
  pipeAdvice?: string;
}

/** For an `action`, the step's text is the action's name. */
export type StepShell = ({ kind: "posix" } & ShellOptions) | { kind: "other"; name: string } | { kind: "action" };

/** A setting under which the step's failure does not count. */
export interface Excuse {
  text: string;
  line: number;
}
