import type { Analysis } from "./flow/analyse.ts";
import type { Loss } from "./flow/state.ts";
import type { Parsed } from "./shell/syntax.ts";

export interface Subject {
  line: Parsed;
  analysis: Analysis;
  shell: boolean;
  strict: boolean;
}

/** A rule about a CHECK line's command. It gives a message for each fault; the runner adds the code, place and fix. */
export type Rule = (subject: Subject) => string[];

/** A rule that reads only the places where a failure is lost, and so also serves for a step of CI. */
export type LossRule = (subject: { analysis: Pick<Analysis, "faults"> }) => string[];

/** One message for each piece of text that loses a failure, however many steps it loses. */
export function describeLosses(losses: Loss[], describe: (loss: Loss) => string | undefined): string[] {
  const messages = new Map<string, string>();
  for (const loss of losses) {
    const key = `${loss.kind} ${loss.script} ${loss.by}`;
    const message = describe(loss);
    if (message !== undefined && !messages.has(key)) messages.set(key, inScript(loss.script, message));
  }
  return [...messages.values()];
}

export function inScript(script: string | undefined, message: string): string {
  return script === undefined ? message : `In ${script}: ${message}`;
}
