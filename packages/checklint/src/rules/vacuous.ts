import { quote, type Outcome } from "../run/execute.ts";

/** Judges the run in the copy of `ref`, of a command that passes in the work tree. */
export function vacuous(command: string, { exitCode, noTests }: Outcome, ref: string): string[] {
  if (exitCode !== 0) return [];
  const there = noTests === undefined ? "" : `, where it runs no test (${noTests})`;
  const advice = "If its tests are new or changed, take them along with --carry GLOB.";
  return [`${quote(command)} passes here and at ${ref} too${there}, so it does not test the change. ${advice}`];
}
