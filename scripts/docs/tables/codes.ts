import { CODES as testCheck } from "../../../packages/test-check/src/report.ts";
import { CODES as workflow } from "../../../packages/workflow/src/gate/codes.ts";
import { table } from "../markdown.ts";

const CODES: Record<string, Record<string, readonly [string, string]>> = { "test-check": testCheck, workflow };

export function generate(command: string): string {
  const codes = CODES[command];
  if (codes === undefined) throw new Error(`There is no table of codes for "${command}".`);
  const rows = Object.entries(codes).map(([code, described]) => [`\`${code}\``, ...described]);
  return table(["Code", "Severity", "Meaning"], rows);
}
