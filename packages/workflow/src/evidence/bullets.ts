import { TAGS, type RawFinding, type Tag } from "./finding.ts";

export type Bullet = Omit<RawFinding, "tag"> & { tag: Tag | undefined };

const BULLET = /^([ \t>]*)(?:(?:[-*+•–—]|\d{1,9}[.)])[ \t]+|[-+•](?=\[))+(?:\[[ xX]\][ \t]+)?(.*)$/s;
const LEADING_TAG = /^[*_ \t]*\\?\[([^\]]{1,40})\](?!\()[*_]*/;
const PLACE = /^[*`]*([^`*:—–]{1,500}?)(?::(\d+)(?:[-–:,]\d+)*)?[*`]*(?:[ \t]+(?:[—–]|--?)|:)[ \t]+(.*)$/;
const STRAY =
  /^[\s>#*_`|\d.)+•–—-]{0,40}(?:(?:SPECIFIC ISSUES|ISSUES|FINDINGS|NOTES?)[*_]*:[\s*_-]*)?\\?\[[*_ ]*blocker[*_ \\]*\](?!\()[*_`|:\s]*(.*)$/i;
const NOTHING = /^\W*(none|n\/a|nothing|no (\w+ )?(issues|findings|blockers))\b/i;

/** The bullets that begin with a tag, and the untagged ones among the issues, each with the lines that continue it. */
export function readBullets(prose: readonly string[], issueLines: ReadonlySet<number>): Bullet[] {
  const found: { tag: Tag | undefined; text: string; quote: string[] }[] = [];
  let open: (typeof found)[number] | undefined;
  let isInList = false;
  let isInCode = false;
  for (const [index, line] of prose.entries()) {
    if (line.trim() === "") {
      open = undefined;
      continue;
    }
    isInCode = /^( {4}|\t)/.test(line) && (isInCode || (!isInList && index > 0 && !prose[index - 1]?.trim()));
    if (isInCode) continue;
    const quoted = /^[ \t]+(?:>|quote:) ?(.*)$/i.exec(line)?.[1];
    if (open && quoted !== undefined) {
      open.quote.push(quoted);
      continue;
    }
    const [, indent, content] = BULLET.exec(line) ?? [];
    const { tag, labels, text } = readTags(content ?? (issueLines.has(index) && line.startsWith("[") ? line : ""));
    const isIssue = indent === "" && issueLines.has(index) && labels === 0 && text !== "" && !NOTHING.test(text);
    if (tag !== undefined || isIssue) found.push((open = { tag, text, quote: [] }));
    else if (open && /^\s/.test(line)) open.text += ` ${line.trim()}`;
    else open = undefined;
    if (content !== undefined || !/^\s/.test(line)) isInList = content !== undefined;
  }
  return found.map(({ tag, text, quote }) => ({ tag, ...readPlace(text.trim()), quote: quote.join("\n") || null }));
}

/** The lines that begin with `[blocker]` and are in no list: bare, or in a heading, a table, a quote or a fence. */
export function strayBlockers(lines: readonly string[], listed: readonly Bullet[]): Bullet[] {
  const quotes = listed.flatMap(({ quote }) => quote?.split("\n") ?? []);
  return lines.flatMap((line) => {
    const rest = STRAY.exec(line)?.[1]
      ?.replace(/\s*\|\s*$/, "")
      .replace(/\s*\|\s*/g, " — ");
    if (rest === undefined || NOTHING.test(rest) || quotes.some((quote) => quote !== "" && line.endsWith(quote)))
      return [];
    const place = readPlace(readTags(`[blocker] ${rest}`).text.trim());
    const start = place.text.replace(/[^\p{L}\d]/gu, "");
    const isListed = listed.some(
      ({ tag, text }) => tag === "blocker" && text.replace(/[^\p{L}\d]/gu, "").startsWith(start),
    );
    return isListed
      ? []
      : [{ tag: "blocker", ...place, text: place.text || "The review has a blocker with no text.", quote: null }];
  });
}

/** Takes `[blocker][impl]` and the like off the front. The first of our three tags decides. */
function readTags(content: string): { tag: Tag | undefined; labels: number; text: string } {
  let tag: Tag | undefined;
  let labels = 0;
  let text = content;
  for (let match; (match = LEADING_TAG.exec(text)); labels++) {
    const label = (match[1] ?? "")
      .replace(/[*_\\]/g, "")
      .trim()
      .toLowerCase();
    if (tag !== undefined && label !== "spec" && label !== "impl") break;
    tag ??= TAGS.find((known) => known === label);
    text = text.slice(match[0].length);
  }
  return { tag, labels, text: text.replace(/^[\s:—–]+/, "") };
}

function readPlace(text: string): Pick<RawFinding, "file" | "line" | "text"> {
  const [, file = "", line, rest = ""] = PLACE.exec(text) ?? /^`?([^\s`:]+):(\d+)`?,?\s+(.*)$/.exec(text) ?? [];
  // Without a line, only a word with a slash or an extension is taken for a file.
  const isPlace = line === undefined ? /^\S*(\/\S|\.[a-z])\S*$/i.test(file) : /^\S+$|^\S*\/|\.\w+$/.test(file);
  return isPlace ? { file, line: Number(line) || null, text: rest } : { file: null, line: null, text };
}
