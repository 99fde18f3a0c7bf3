import type { CitedSymbol } from "./symbols.ts";

const KEY = /^[\p{L}_$@.][\p{L}\p{N}_$@.:/*+-]*$/u;

/**
 * A span as the key of a JSON, YAML or TOML file: `tool.ruff.line-length`, `[tool.ruff]`, `steps[0].run`, `"private"` or
 * `timeout: 30`. Much prose has that shape too, so it is a key only where the file has it.
 */
export function readKeyName(code: string, line: number): CitedSymbol | undefined {
  const [written = ""] = code.trim().split(/ *=|:(?: |$)/, 1);
  const label = written
    .replace(/^\[+([^[\]]+)\]+$/, "$1")
    .replace(/\[([^[\]]+)\]/g, ".$1")
    .replace(/["']/g, "");
  const name = label.split(".").at(-1);
  if (!name || !KEY.test(label)) return undefined;
  return { label, name, owner: undefined, isCall: false, mayBeSql: false, certainty: "possible", line };
}
