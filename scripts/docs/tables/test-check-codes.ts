import { CODES } from "../../../packages/test-check/src/report.ts";
import { table } from "../markdown.ts";

export function generate(): string {
  const rows = Object.entries(CODES).map(([code, [severity, meaning]]) => [`\`${code}\``, severity, meaning]);
  return table(["Code", "Severity", "Meaning"], rows);
}
