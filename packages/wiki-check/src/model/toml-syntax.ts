const CLOSED_STRING_OR_COMMENT = /"(?:\\.|[^"\\])*"|'[^']*'|#.*/g;

/** Common slips, of which the parser names only the effect. Each is sought in what a line has outside its strings. */
const SLIPS: { pattern: RegExp; fault: string; remedy: string }[] = [
  {
    // Word processors and web pages put these in, and they look right.
    pattern: /^[^"']*[“”‘’\u00a0]|["'].*[“”‘’][\s,\]}]*$/,
    fault: "a quote or a space only looks plain",
    remedy: "write plain quotes and spaces, not curly or non-breaking ones",
  },
  { pattern: /["']/, fault: "a quote is missing", remedy: "open and close the text with the same quote, on one line" },
  { pattern: /=\s*(True|TRUE|False|FALSE)\b/, fault: "a boolean has a capital", remedy: "write true or false" },
  { pattern: /^\s*[\w-]+:(\s|$)/, fault: "a key ends in a colon", remedy: 'write key = "value"' },
  { pattern: /=\s*(?!true\b|false\b)\p{L}/u, fault: "text has no quotes", remedy: 'write key = "value"' },
];

/** The sentence for invalid TOML. `reason` is the parser's. */
export function explainSyntax(line: string, reason: string): string {
  const bare = line.replace(CLOSED_STRING_OR_COMMENT, "0");
  const { fault = reason, remedy = "fix that line" } = SLIPS.find(({ pattern }) => pattern.test(bare)) ?? {};
  return `the TOML is invalid (${fault}); ${remedy}`;
}
