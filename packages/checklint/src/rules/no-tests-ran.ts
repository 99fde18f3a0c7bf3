import type { Note } from "../flow/scope.ts";
import { quote, type Outcome } from "../run/execute.ts";

/** `idle` are the commands that are known to have no input, and do not say so. */
export function noTestsRan(command: string, { exitCode, noTests, noInput }: Outcome, idle: readonly Note[]): string[] {
  if (exitCode !== 0) return [];
  if (noTests !== undefined)
    return [`${quote(command)} exited 0, but ran no test: ${noTests}. Check its paths and filters.`];
  if (noInput !== undefined)
    return [`${quote(command)} exited 0, but examined nothing: ${noInput}. Check its paths and filters.`];
  return idle.map(({ text, reason }) => `${quote(command)} exited 0, but ${quote(text)} ${reason}.`);
}
