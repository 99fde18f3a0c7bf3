// Whether a suppression names its rule and gives a reason.
import type { Suppression } from "../table.ts";

/** Strings come first only where they open first, so that an apostrophe in a comment starts none. */
const STRING_OR_COMMENT = /"""|'{3}|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|`(?:[^`\\]|\\.)*`|(?:\/\/|\/\*|#\s).*/g;
/** Other tools' directives, and words that stand in for a reason. */
const NO_REASON =
  /\b(pragma|fmt|isort|ty|pyrefly|mypy):\s*[^#]*|\bnosec\b[^#]*|<explanation>|\b(todo|fixme|reason|nolint|noqa|ignore)\b/gi;
/** It concerns layout, and stops working if anything follows it. */
const LAYOUT_ONLY = /^\W*prettier-ignore[\w-]*\W*$/;

const CLOSERS: [opener: RegExp, closer: string][] = [
  [/^\/\*/, "*/"],
  [/^<!--/, "-->"],
];

/** What the suppression on the first of these lines lacks, to follow "It". Undefined where it is in order, or only a string. */
export function whatItLacks([first = "", ...following]: string[], syntax: Suppression): string | undefined {
  const code = first.replace(STRING_OR_COMMENT, (token) => (/^["'`]/.test(token) ? " ".repeat(token.length) : token));
  const start = syntax.pattern.exec(code)?.index;
  if (start === undefined) return undefined;
  const comment = wholeComment(first.slice(start), following);
  if (LAYOUT_ONLY.test(comment)) return undefined;
  const rest = comment.replace(syntax.named, " ");
  if (syntax.pattern.test(rest)) return "names no rule";
  return /\p{L}{2}/u.test(rest.replace(NO_REASON, "")) ? undefined : "gives no reason";
}

/** Whether one suppression silences no more than another: it has lost a rule, or now names those that it is for. */
export function isNarrower(today: string, before: string, { named }: Suppression): boolean {
  const wordsOf = (text: string): string[] => text.match(/[\w@/-]+/g) ?? [];
  const [now, then] = [wordsOf(today.match(named)?.join(" ") ?? ""), wordsOf(before)];
  if (now.length === 0) return false;
  return before.match(named) === null ? now[0] === then[0] : now.every((word) => then.includes(word));
}

/** A block comment or an attribute may go on below its first line, and code may follow it. */
function wholeComment(first: string, following: string[]): string {
  const text = [first, ...following].join("\n");
  if (/^#!?\[/.test(first))
    return (/^(?:"[^"]*"|[^\]"])*\](?: *\/\/.*)?/.exec(text)?.[0] ?? first).replaceAll("\n", " ");
  const closer = CLOSERS.find(([opener]) => opener.test(first))?.[1];
  if (closer === undefined) return first;
  return text.includes(closer) ? text.slice(0, text.indexOf(closer)).replaceAll("\n", " ") : first;
}
