import { nearest } from "@jig/core/internal";
import type { Token } from "markdown-it";
import type { PageSource } from "../../model/page.ts";
import { Stoppage } from "../../model/stoppage.ts";

/** Text that was most likely meant to be hidden, but is not written in a way that hides it. */
interface Leak {
  line: number;
  what: string;
  remedy: string;
}

/** Stops the user edition at a leak. To guess where such text ends could publish the rest of it. */
export function requireNoLeak(page: PageSource, tokens: Token[]): void {
  const leak =
    misspeltAudience(page) ?? commentInField(page) ?? openComment(page, tokens) ?? footnoteOverflow(page, tokens);
  if (leak) throw new Stoppage(`users could read ${leak.what}; ${leak.remedy}`, page.file, leak.line);
}

function misspeltAudience({ frontMatter }: PageSource): Leak | undefined {
  for (const table of frontMatter.tables("infobox").flatMap((group) => [group, ...group.tables("rows")])) {
    const key = table.has("audience") ? undefined : table.keys().find((key) => nearest(key, ["audience"]));
    if (key === undefined) continue;
    const what = `this part of the infobox, since \`${key}\` is no known key`;
    return { line: table.line(key), what, remedy: "write `audience`" };
  }
  return undefined;
}

function commentInField(page: PageSource): Leak | undefined {
  const hasComment = (text: string): boolean => text.replace(/`[^`\n]+`/g, "").includes("<!--");
  const { title, subtitle, intent, hatnote, imageCaption, infobox, frontMatter } = page;
  const fields = Object.entries({ title, subtitle, intent, hatnote, image_caption: imageCaption });
  const line = [
    ...fields.filter(([, text]) => hasComment(text)).map(([key]) => ({ line: frontMatter.line(key) })),
    ...infobox.filter(({ caption }) => hasComment(caption)),
    ...infobox.flatMap(({ rows }) => rows).filter(({ label, value, note }) => [label, value, note].some(hasComment)),
  ][0]?.line;
  if (line === undefined) return undefined;
  return { line, what: "this comment, since `<!--` hides nothing in front matter", remedy: "write a # comment" };
}

function openComment({ bodyLine }: PageSource, tokens: Token[]): Leak | undefined {
  let blockLine = 0;
  for (const { map, children } of tokens) {
    blockLine = map?.[0] ?? blockLine;
    const opening = children?.find(({ type }) => type === "unclosed_comment");
    if (!opening) continue;
    return {
      line: bodyLine + blockLine + (opening.map?.[0] ?? 0),
      what: "this comment, since it does not end in its own paragraph or cell",
      remedy: "put <!-- and --> on lines of their own",
    };
  }
  return undefined;
}

/** A line that wraps before a dash or a number looks like a list. */
const RUNNING_TEXT = new Set(["paragraph_open", "bullet_list_open", "ordered_list_open"]);

function footnoteOverflow({ bodyLine }: PageSource, tokens: Token[]): Leak | undefined {
  let footnote: Token | undefined;
  for (const [index, token] of tokens.entries()) {
    if (token.type === "footnote_open") footnote = token;
    const line = token.map?.[0];
    if (!footnote || line === undefined || line !== footnote.map?.[1]) continue;
    if (!RUNNING_TEXT.has(token.type) || tokens[index - 1]?.type === "list_item_open") continue;
    return {
      line: bodyLine + line,
      what: `this line, since it is not indented and so is no part of the footnote [^${footnote.content}]`,
      remedy: "indent it, or put a blank line above it if it is meant for them",
    };
  }
  return undefined;
}
