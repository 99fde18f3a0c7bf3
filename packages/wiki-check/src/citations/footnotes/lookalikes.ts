import { CUSTOMARY_NAME } from "./paths.ts";

/** Spans that have the shape of a symbol, and are more often something else. */
const LOOKALIKES = [
  // A plural: `file(s)`.
  /^\p{L}+\(e?s\)$/u,
  // Mathematics: `O(n)`, `f(x)`, `log(n)`.
  /^(?:\p{L}\(.+\)|(?:log|ln|sqrt)\(\p{L}\)|\p{L})$/u,
  // A value in CSS, a column's type in SQL, and a commit's scope.
  /^(?:rgba?|hsla?|oklch|var|url|calc|(?:var)?char|numeric|decimal|feat|fix|chore)\(.+\)$/,
  // An argument that is no expression: `Bash(git:*)`, `Read(./notes)`, `run(--all)`.
  /^\w+\((?:--\p{L}|[.~]?\/[\w*]|.*:\*\)$)/u,
  // An IPv6 address, a CSS pseudo-element, a cast in SQL, and a test's id.
  /^(?=.*\d)[\da-fA-F]{1,4}::[\da-fA-F]{1,4}$/,
  /^[.#]?[a-z]+::(?:before|after|placeholder|selection|marker|text|jsonb?|uuid|int)$/,
  /^\w+\.py::/,
  // An HTTP method, and a value as another language spells it.
  /^(?:GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS|OK|True|False|None|NULL|NaN)$/,
];
const LOOKALIKE = new RegExp(LOOKALIKES.map(({ source }) => source).join("|"), "u");

/** Words after which a name is one that the file lacks, or that lies elsewhere. */
const DISOWNING = new RegExp(
  "\\b(?:no|not|never|without|unlike|like|instead of|rather than|formerly|replace[sd](?: the old)?|" +
    "(?:called|invoked|used) (?:by|from)|(?:not|never|no longer|\\w+n['’]t) (?:call|use|run|invoke)s?|" +
    "without (?:calling|using)) $",
  "i",
);
const LONGEST_DISOWNING = 40;

export function isLookalike(code: string): boolean {
  return LOOKALIKE.test(code) || CUSTOMARY_NAME.test(code);
}

/** As in ``never calls `eval()` `` and ``is called by `main()` ``. `start` is the span's offset in `text`. */
export function isDisowned(text: string, start: number): boolean {
  return DISOWNING.test(text.slice(Math.max(0, start - LONGEST_DISOWNING), start));
}
