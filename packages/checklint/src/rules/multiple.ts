import type { Finding } from "@jig/core/internal";
import type { CheckLine } from "../types.ts";

export function multiple(checks: readonly CheckLine[]): Finding[] {
  const [, second] = checks;
  if (second === undefined) return [];
  const places = checks.slice(0, 5).map(({ line }) => line);
  const list = `lines ${places.join(", ")}${checks.length > places.length ? ", …" : ""}`;
  const message = `${checks.length} CHECK lines (${list}), so no single verdict. Keep one.`;
  return [{ code: "MULTIPLE", severity: "error", message, line: second.line }];
}

/** The gate makes a finding's id from its message, which must then stay the same when lines move. */
export function withoutLineNumbers(finding: Finding): Finding {
  if (finding.code !== "MULTIPLE") return finding;
  return { ...finding, message: finding.message.replace(/ \(lines [^)]*\)/, "") };
}
