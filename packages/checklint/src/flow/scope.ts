import { CannotGrade, truncate } from "@jig/core/internal";
import type { Function as FunctionNode, SyntaxNode } from "unbash";
import type { PackageFinder } from "../commands/package-json.ts";
import { parseShell, type Parsed } from "../shell/syntax.ts";
import { union, type Loss, type Role, type State, type Step } from "./state.ts";

const EVALUATION_LIMIT = 100_000;

/** A remark on one command, which holds whatever the rest of the line does. */
export interface Note {
  /** `holds`: a comparison that passes on nothing. `idle`: a tool that has no input. */
  kind: "weak" | "syntax" | "holds" | "idle";
  text: string;
  reason: string;
  script: string | undefined;
}

/** What the analysis of one line collects. */
export class Trace {
  readonly steps = new Map<string, Step>();
  readonly losses = new Map<string, Loss>();
  readonly notes: Note[] = [];
  readonly scripts = new Set<string>();
  readonly functions = new Map<string, { node: FunctionNode; source: Parsed }>();
  readonly #parsed = new Map<string, Parsed>();
  #evaluations = 0;
  /** Where the line starts. */
  readonly cwd: string;
  readonly findPackage: PackageFinder;

  constructor(cwd: string, findPackage: PackageFinder) {
    this.cwd = cwd;
    this.findPackage = findPackage;
  }

  parse(text: string): Parsed {
    return remember(this.#parsed, text, () => parseShell(text));
  }

  count(): void {
    if (++this.#evaluations <= EVALUATION_LIMIT) return;
    throw new CannotGrade("TOO_LARGE", "the CHECK line has too many paths to follow", "Move it into a script.");
  }
}

/** Where in the line a node stands. */
export interface Place {
  source: Parsed;
  /** The package.json script that the source is, or is called from. */
  script?: string;
  /** The scripts and functions that are being followed, to stop at recursion. */
  calls: readonly string[];
  /** Inside a `pre` or `post` script, whose commands are chores. */
  isHook?: boolean;
  /** Inside a condition, where `set -e` does not act. */
  isTested?: boolean;
  readsPipe?: boolean;
  /** Its output goes to another command, or into a variable. */
  feeds?: "pipe" | "variable";
  /** The step whose failure led here, and for which a plain `exit 1` speaks. */
  blame?: Step;
}

type Evaluate = (node: SyntaxNode, state: State, scope: Scope) => State[];

export class Scope {
  readonly trace: Trace;
  readonly place: Place;
  readonly #evaluate: Evaluate;

  constructor(evaluate: Evaluate, trace: Trace, place: Place) {
    this.#evaluate = evaluate;
    this.trace = trace;
    this.place = place;
  }

  /** Every state that running a node can lead to. */
  run(node: SyntaxNode, state: State): State[] {
    this.trace.count();
    return this.#evaluate(node, state, this);
  }

  with(changes: Partial<Place>): Scope {
    return new Scope(this.#evaluate, this.trace, { ...this.place, ...changes });
  }

  text({ pos, end }: { pos: number; end: number }): string {
    return this.place.source.text.slice(pos, end).trim();
  }

  /** Runs a command that may pass or fail. */
  attempt(node: SyntaxNode, state: State, wanted: Role, reason?: string): [passed: State, failed: State] {
    const { source, script, isHook } = this.place;
    const { steps } = this.trace;
    const role = isHook ? "chore" : wanted;
    const step = remember(steps, `${role} ${node.pos} ${script} ${source.text}`, () => ({
      id: steps.size,
      role,
      text: truncate(this.text(node), 80),
      node,
      source,
      reason: isHook ? "is only a pre or post script" : reason,
    }));
    const next = { ...state, ran: union(state.ran, [step]), hasChecked: state.hasChecked || role === "check" };
    return [
      { ...next, status: { code: 0, origin: step } },
      { ...next, status: { code: "nonzero", origin: step } },
    ];
  }

  /** Runs a command whose status is known. */
  constant(state: State, code: number): State {
    return { ...state, status: code === 0 ? { code } : { code, origin: this.place.blame } };
  }

  /** Records in `state` that the status of `failed` is lost, if that is a step's failure. */
  lose(state: State, failed: State, kind: Loss["kind"], by: string, isHandled = false): State {
    const { code, origin: step } = failed.status;
    if (code === 0 || step === undefined) return state;
    const loss = remember(this.trace.losses, `${step.id} ${kind} ${isHandled} ${by}`, () => ({
      kind,
      step,
      by: truncate(by, 80),
      script: this.place.script,
      isHandled,
    }));
    return { ...state, losses: union(state.losses, [loss]) };
  }

  note(kind: Note["kind"], text: string, reason: string): void {
    this.trace.notes.push({ kind, text: truncate(text, 80), reason, script: this.place.script });
  }
}

function remember<T>(known: Map<string, T>, key: string, make: () => T): T {
  const value = known.get(key) ?? make();
  known.set(key, value);
  return value;
}
