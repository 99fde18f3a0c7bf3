export interface Heading {
  /** Counted from 0. */
  index: number;
  level: number;
  title: string;
}

/** The lines of a Markdown text, and which of them speak for it. */
export interface Outline {
  lines: string[];
  /** The same lines, with those in fences and comments blanked. */
  prose: string[];
  headings: Heading[];
}

const OPENER = /^[ \t]*(?:(`{3,})[^`]*$|(~{3,})|<!--)/;
const HEADING = /^ {0,3}(#{1,6})[ \t]+(\S.*)$/;

/** Takes text with LF line ends, or its lines. The first `skipped` lines, which hold front matter, are not prose. */
export function outline(text: string | string[], skipped = 0): Outline {
  const lines = typeof text === "string" ? text.split("\n") : text;
  const prose = lines.slice().fill("", 0, skipped);
  const headings: Heading[] = [];
  const neverClosed = new Set<string>();
  for (let index = skipped; index < lines.length; index++) {
    const line = lines[index] ?? "";
    const opener = OPENER.exec(line);
    if (opener) {
      const mark = opener[1] ?? opener[2] ?? "<!--";
      const end = neverClosed.has(mark) ? -1 : findEnd(lines, index, mark);
      // A block that never ends hides nothing. Otherwise one stray fence could hide a blocker or a log.
      if (end < 0) neverClosed.add(mark);
      else {
        prose.fill("", index, end + 1);
        index = end;
      }
      continue;
    }
    const heading = HEADING.exec(line);
    if (!heading) continue;
    const [, hashes = "", title = ""] = heading;
    headings.push({ index, level: hashes.length, title: title.trimEnd().replace(/ #+$/, "") });
  }
  return { lines, prose, headings };
}

/** The index of the line after a heading's section, which runs to the next heading that is no deeper. */
export function sectionEnd({ lines, headings }: Outline, heading: Heading): number {
  return headings.find(({ index, level }) => index > heading.index && level <= heading.level)?.index ?? lines.length;
}

/** The prose under the first heading with this title, if there is one. */
export function sectionLines(text: Outline, title: RegExp): string[] | undefined {
  const heading = text.headings.find((candidate) => title.test(candidate.title));
  return heading && text.prose.slice(heading.index + 1, sectionEnd(text, heading));
}

function findEnd(lines: string[], start: number, mark: string): number {
  const closer = mark === "<!--" ? /-->/ : new RegExp(`^[ \\t]*${mark}+[ \\t]*$`);
  for (let index = mark === "<!--" ? start : start + 1; index < lines.length; index++) {
    if (closer.test(lines[index] ?? "")) return index;
  }
  return -1;
}

/** Whether a heading begins with a name in whole words, or with its plural: `Gate logic` is no `Gate log`. */
export function isTitled(title: string, name: string): boolean {
  return title.toLowerCase().startsWith(name.toLowerCase()) && /^s?(?![\p{L}\p{N}])/iu.test(title.slice(name.length));
}
