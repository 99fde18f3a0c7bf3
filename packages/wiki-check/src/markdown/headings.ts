import GithubSlugger from "github-slugger";
import { withoutMarks, type Passage } from "./passage.ts";

export interface Heading {
  level: number;
  /** Plain text, without backticks or emphasis. */
  text: string;
  /** `text` with code blanked out, for rules about words. */
  prose: string;
  line: number;
  /** The anchor that GitHub gives it. */
  slug: string;
  /** The anchor that its writer gave it, with `{#id}`. */
  id?: string;
  /** The positional anchor of levels 2 and 3: `s1`, `s1-2`. */
  position?: string;
}

/** Makes a reader for one page's headings, which it must get in order. */
export function headingReader(): (passage: Passage, level: number, line: number) => Heading {
  const slugger = new GithubSlugger();
  let [section, subsection] = [0, 0];
  return (passage, level, line) => {
    const text = plainText(passage);
    if (level === 2) subsection = 0;
    const position = level === 2 ? `s${++section}` : level === 3 ? `s${section}-${++subsection}` : undefined;
    // GitHub knows no `{#id}`, and takes it for a part of the heading.
    const { id, markup = "" } = passage.anchors.findLast(({ markup }) => markup !== "") ?? {};
    const slug = slugger.slug(text + markup);
    return { level, text, prose: withoutMarks(passage.prose), line, slug, id: id || undefined, position };
  };
}

function plainText({ text, code }: Passage): string {
  const pieces = code.map(({ start, value }, index) => text.slice(code[index - 1]?.end ?? 0, start) + value);
  return withoutMarks(pieces.join("") + text.slice(code.at(-1)?.end ?? 0));
}
