import { quote, tailOf, type Outcome } from "../run/execute.ts";

export function runFailure(command: string, { exitCode, ending, output, failure }: Outcome): string[] {
  if (exitCode === 0) return [];
  if (failure !== undefined) return [`${quote(command)} ${ending}. Its first failure:\n${failure}`];
  const tail = tailOf(output);
  return [`${quote(command)} ${ending}${tail === "" ? " and printed nothing." : `. Its output ends:\n${tail}`}`];
}
