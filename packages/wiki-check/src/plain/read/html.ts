/** What a piece of raw HTML holds. `line` counts from 0, within the piece. */
export interface HtmlParts {
  links: { href: string; line: number }[];
  ids: string[];
  headings: { text: string; level: number; line: number }[];
}

const HIDDEN = /<!--[^]*?(?:-->|$)|<(script|style)\b[^]*?(?:<\/\1>|$)/gi;
const TAG = /<([a-z][a-z\d]*)\s[^<>]*>/gi;
const ATTRIBUTE = /\s(href|src|id|name)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"'>]+))/gi;
const HEADING = /<h([1-6])\b[^<>]*>([^]{0,2000}?)<\/h\1>/gi;
const LINKING = /^(?:a|img|source|video|audio)$/i;

export function readHtml(source: string): HtmlParts {
  const html = source.replace(HIDDEN, (hidden) => hidden.replace(/[^\n]/g, ""));
  const parts: HtmlParts = { links: [], ids: [], headings: [] };
  const lineOfLink = lineCounter(html);
  for (const { 0: tag, 1: element = "", index } of html.matchAll(TAG)) {
    for (const { 1: name = "", 2: double, 3: single, 4: bare, index: offset } of tag.matchAll(ATTRIBUTE)) {
      const value = (double ?? single ?? bare ?? "").replaceAll("&amp;", "&");
      if (/^(?:id|name)$/i.test(name)) parts.ids.push(value);
      else if (LINKING.test(element)) parts.links.push({ href: value.trim(), line: lineOfLink(index + offset + 1) });
    }
  }
  const lineOfHeading = lineCounter(html);
  for (const { 1: level, 2: inner = "", index } of html.matchAll(HEADING)) {
    parts.headings.push({
      text: inner.replace(/<[^<>]*>/g, "").trim(),
      level: Number(level),
      line: lineOfHeading(index),
    });
  }
  return parts;
}

/** It must be given offsets in rising order. */
function lineCounter(text: string): (offset: number) => number {
  let [line, nextBreak] = [0, text.indexOf("\n")];
  return (offset) => {
    for (; nextBreak >= 0 && nextBreak < offset; line++) nextBreak = text.indexOf("\n", nextBreak + 1);
    return line;
  };
}
