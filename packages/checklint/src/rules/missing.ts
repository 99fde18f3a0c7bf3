import type { Finding } from "@jig/core/internal";
import { startsWithLabel } from "../entry/label.ts";
import { linesOf, type Line } from "../entry/lines.ts";

const NEAR_MISS = /^[\s>#*_`+•-]*(?:(?:\d+[.)]|\[[ xX]\]|<!--)[\s*_`]*)?check[\s*_`]*[:：]/i;
const ADVICE = "Write `CHECK: <command>` on a line of its own";

/** The finding for an entry with no CHECK line. It points at the last line that comes close. */
export function missing(text: string): Finding {
  const near = linesOf(text).filter((line) => NEAR_MISS.test(line.text.slice(0, 200)));
  const line = near.findLast(({ cover }) => cover === undefined) ?? near.at(-1);
  const finding = { code: "MISSING", severity: "error" } as const;
  if (line === undefined) return { ...finding, message: `No CHECK line. ${ADVICE}.` };
  return { ...finding, line: line.number, message: `No CHECK line: line ${line.number} ${fault(line)}. ${ADVICE}.` };
}

function fault({ text, content, cover }: Line): string {
  if (cover === "fence") return "is inside a code fence";
  if (cover === "comment" || text.trimStart().startsWith("<!--")) return "is inside an HTML comment";
  if (text.trimStart().startsWith(">")) return "is inside a quote";
  if (cover === "indent") return "is indented, which makes it a code block";
  if (startsWithLabel(content)) return "reads as a sentence, not as a command";
  return `comes close, but begins "${/^.*?[:：][*_`]*/.exec(text.trim())?.[0]}"`;
}
