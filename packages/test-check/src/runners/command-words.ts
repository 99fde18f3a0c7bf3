import type { Job } from "./runner.ts";

/** The words of `.jig/test-command`, where it decides. A standalone `{test}` takes the selector, and is dropped without one. */
export function ownCommand({ project, selector }: Job): string[] | undefined {
  return project.command?.flatMap((word) => (word === "{test}" ? (selector ?? []) : word));
}
