// What an entry of lint settings does. Linters name their keys much alike.
import type { Entry } from "./entries.ts";

/** What is listed under these is exempt. */
const EXEMPTS =
  /ignor|exclu|disable|suppressions|^skip(?!Lib)|^allow(?!Js|Importing|Synthetic|Arbitrary)|^(globals|noCheck)$/i;
/** What is listed under these is checked. */
const SELECTS =
  /^((extend-)?(select|include)|includes|files|enable|extends?|plugins|overrides|fail_on|tools|passes|also)$/;
/** Rules and their levels are below these. */
const RULES = /^(rules|categories|(workspace\.)?lints)$|^report[A-Z]/;
const SWITCHES =
  /strict|^no(?!Emit)[A-Z]|check|^enabled$|^recommended$|^(all|tests|default|advisory|require_model|workspace)$|^(exactOptional|useUnknown)/i;
const LIMITS = /^max|length$|threshold$|^min(Lines|Tokens)$/i;
/** These concern layout, or how a file is parsed. */
const HARMLESS = /^(format|formatter|formatters|prettier|isort|assist|\$schema|output|skipLibCheck)$/;

const LEVELS: [RegExp, number][] = [
  [/^(off|allow|0|false|none)$/, 0],
  [/^(warn|warning|1|info|information|basic|fast)$/, 1],
  [/^(error|deny|2|true|on|standard)$/, 2],
  [/^(forbid|strict|all)$/, 3],
];

export function roleOf({ keys, value }: Entry): "exempts" | "selects" | "rule" | "switch" | "limit" | "other" {
  const key = keys.at(-1) ?? "";
  const isNegated = value.startsWith("!");
  if (keys.some((one) => HARMLESS.test(one))) return "other";
  const first = keys.find((one) => RULES.test(one) || EXEMPTS.test(one));
  if (first !== undefined && RULES.test(first))
    return LIMITS.test(key) && key !== keys[keys.indexOf(first) + 1] ? "limit" : "rule";
  if (first !== undefined) return isNegated ? "selects" : "exempts";
  // In a configuration in JavaScript, presets stand in the list at the top.
  if (keys.length === 0 || SELECTS.test(key) || key === "ecosystem") return isNegated ? "exempts" : "selects";
  if (SWITCHES.test(key)) return "switch";
  return LIMITS.test(key) ? "limit" : "other";
}

/** Higher is stricter. Undefined for a value that is no level. */
export function levelOf(value: string): number | undefined {
  return LEVELS.find(([pattern]) => pattern.test(value))?.[1];
}
