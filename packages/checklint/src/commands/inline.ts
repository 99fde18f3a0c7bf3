// Programs that are written in the line itself, as in `python -c` and `jq`.
import { toolName } from "./names.ts";

const CODE_FLAGS: Record<string, RegExp> = {
  python: /^-c$/,
  node: /^(-e|-p|-pe|--eval|--print)$/,
  bun: /^(-e|-p|--eval|--print)$/,
  tsx: /^(-e|-p|--eval|--print)$/,
  deno: /^eval$/,
  ruby: /^-e$/,
  php: /^-r$/,
};

const CAN_FAIL = /\b(exit|exitCode|throw|assert\w*|raise|abort|die|quit|expect|reject|\w*[Ee]qual)\b/;
const PRINTS = /\b(console\.(log|error|warn)|print|puts|echo|var_dump)\b/;
const ASKS =
  /[=!]==?|\s[<>]=?\s|\s\?\s|\bif\b|(?<!\bfor .{1,40})\sin\s|\b(exists\w*|is_?(file|dir)|isinstance|hasattr|includes?|startsWith|test|has|every|some|all|any)\??\(/;
const SWALLOWS = /\bcatch\b|\bexcept\b|\brescue\b/;
const EMPTY_ASSERTION =
  /\bassert\s*\([^()]*(\([^()]*\)[^()]*)*,\s*f?["'][^()]*\)\s*(;|$)|\bassert\b[^;\n]*(\bor True\b|\blen\([^;]*\)\s*>=\s*0\s*([;,]|$))/;

function codeIn(argv: readonly string[]): { flag: string; code: string } | undefined {
  const tool = toolName(argv[0] ?? "");
  const at = Object.hasOwn(CODE_FLAGS, tool) ? argv.findIndex((word) => CODE_FLAGS[tool]?.test(word)) : -1;
  return at < 0 ? undefined : { flag: argv[at] ?? "", code: argv[at + 1] ?? "" };
}

/** Whether it gives its answer in words, and exits 0 either way. */
export function onlyPrintsAnswer(argv: readonly string[]): boolean {
  if (["jq", "yq"].includes(toolName(argv[0] ?? ""))) {
    const args = argv.slice(1).join(" ");
    const isJudged = /(^| )(-[a-z]*e[a-z]*|--exit-status)( |$)|\b(halt_)?error\b/.test(args);
    return (
      !isJudged &&
      argv
        .slice(1)
        .some((word) => /^[.[(]\S|^\. *\||^(has|length|keys|select|any|all)\b/.test(word) && !/^\.\.?\//.test(word))
    );
  }
  const { flag = "", code = "" } = codeIn(argv) ?? {};
  // A word in quotes is no part of the program's logic.
  const logic = code.replace(/'[^']*'|"[^"]*"/g, "''");
  if (CAN_FAIL.test(logic.replaceAll("console.assert", "console.log == "))) return false;
  const prints = PRINTS.test(logic) || logic.includes("console.assert") || /^-(p|-print)/.test(flag);
  return SWALLOWS.test(logic) || (prints && (ASKS.test(logic) || logic.includes("console.assert")));
}

/** Python's `assert (a, "why")` tests a tuple, which is always true. */
export function hasEmptyAssertion(argv: readonly string[]): boolean {
  const code = codeIn(argv)?.code ?? "";
  return (
    toolName(argv[0] ?? "") === "python" &&
    code.split("assert").length === 2 &&
    EMPTY_ASSERTION.test(code.slice(0, 2000))
  );
}
