// Comparisons that hold for a reason other than the work.
import type { CommandArgument } from "unbash";
import { isStatic, partsOf, valueOf, variableOf } from "../shell/words.ts";
import type { Scope } from "./scope.ts";

const COUNTS =
  /^\$\{#|^(\$\(|`)(.*\|)?\s*(wc\b|[ef]?grep (.* )?(-[a-zA-Z]*c[a-zA-Z]*|--count) |git rev-list .*--count|jq .*\blength\b)[^|]*(\|\s*(tr|xargs|awk|cut)\b[^|]*|\|\|[^|]*)?$/;

/** Whether a word is a count, which is never negative and never empty. */
export function isCount(word: CommandArgument, scope: Scope): boolean {
  return COUNTS.test(originOf(word, scope));
}

/** What a word becomes where its variable is unset or its command fails, if it names a default. */
export function defaultOf(word: CommandArgument, scope: Scope): string | undefined {
  const text = originOf(word, scope);
  const [, ofVariable, ofCommand] =
    /^\$\{\w+:?-(.+)\}$|\|\|\s*(?:(?:echo|printf)\s+(.+?)|true|:)\s*[)`]$/.exec(text) ?? [];
  const value = ofVariable ?? ofCommand ?? (/\|\|\s*(true|:)\s*[)`]$/.test(text) ? "" : undefined);
  return value?.replace(/^(["'])(.*)\1$/, "$2");
}

/** Notes an equality that holds once both sides have fallen back to the same default. */
export function noteDefaults(left: CommandArgument, right: CommandArgument, scope: Scope): void {
  const [a, b] = [defaultOf(left, scope), defaultOf(right, scope)];
  if (a === undefined || a !== b || isStatic(left) || isStatic(right)) return;
  const text = scope.text({ pos: left.pos, end: right.end });
  scope.note("holds", text, `holds where both sides are missing, since each falls back to "${a}". Drop the defaults`);
}

/** The expansion that a word is, or that its variable was given, once, in the line. */
function originOf(word: CommandArgument, scope: Scope): string {
  const name = variableOf(word);
  const assigned = scope.place.source.nodes.filter((node) => node.type === "Assignment" && node.name === name);
  const [only, other] = assigned;
  const isPlainUse = !word.text.includes("-");
  const parts = partsOf(only?.type === "Assignment" && other === undefined && isPlainUse ? only : word);
  return parts.length === 1 ? (parts[0]?.text ?? "") : "";
}

/** Patterns of `[[ … ]]` that any text matches. */
export function matchesAnything(operator: string, pattern: CommandArgument): boolean {
  if (operator === "=~") return /^(\^?\.\*\$?|\^|\$|""|'')$/.test(pattern.text);
  return /^\*+$/.test(pattern.text) && valueOf(pattern) !== "";
}
