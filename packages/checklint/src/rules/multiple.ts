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
