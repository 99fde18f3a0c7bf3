import { quote, type Outcome } from "../run/execute.ts";

export function noTestsRan(command: string, { exitCode, noTests }: Outcome): string[] {
  if (exitCode !== 0 || noTests === undefined) return [];
  return [`${quote(command)} exited 0, but ran no test: ${noTests}. Check its paths and filters.`];
}
