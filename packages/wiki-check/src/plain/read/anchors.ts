import GithubSlugger from "github-slugger";
import type { Doc } from "./document.ts";
import type { Renderer } from "./renderers.ts";

export interface Anchors {
  /** The anchor of each heading, in order. */
  ofHeadings: string[];
  has: (fragment: string) => boolean;
}

const OWN_ID = /\{:?[^{}\n]*?#([^\s{}]+)[^{}\n]*\}/g;
const ATTRIBUTES = /\s+\{:?[^{}]*\}\s*$/;
/** mkdocstrings, snippets and macros bring in headings that the file does not hold. */
const INCLUSION = /^\s*(?:::: +\w|-+8<-+|\{!|\{%|\{\{.*\}\}\s*$)/;
/** Anchors that the page around the text has, and those of footnotes. */
const ALWAYS = /^(?:top$|readme(?:-ov-file)?$|L\d+|fn(?:ref)?[-:]|:~:)/;

export function anchorsOf(doc: Doc, renderer: Renderer): Anchors {
  const written = doc.lines.filter((line) => line.includes("{")).join("\n");
  const ids = [...doc.ids, ...[...written.matchAll(OWN_ID)].map(([, id = ""]) => id)];
  if (renderer.kind !== "mkdocs") {
    const slugger = new GithubSlugger();
    const ofHeadings = doc.headings.map(({ text }) => slugger.slug(text));
    const known = new Set([...ofHeadings, ...ids].map(asGithubFinds));
    const has = (fragment: string): boolean => ALWAYS.test(fragment) || known.has(asGithubFinds(fragment));
    return { ofHeadings, has: renderer.kind === "other" ? () => true : has };
  }

  const known = new Set(ids);
  const ofHeadings = doc.headings.map(({ text }) => {
    const own = [...(ATTRIBUTES.exec(text)?.[0].matchAll(OWN_ID) ?? [])][0]?.[1];
    return own ?? addUnique(known, mkdocsSlug(text.replace(ATTRIBUTES, "")));
  });
  // For mkdocs, a heading needs no space after its marks.
  for (const line of doc.lines) if (/^#{1,6}[^#\s]/.test(line)) known.add(mkdocsSlug(line));
  const isOpen = doc.lines.some((line) => INCLUSION.test(line));
  // A slugify function of the project's own may spell an anchor in any way, but keeps its letters.
  const letters = new Set(renderer.hasOwnSlugs ? doc.headings.map(({ text }) => lettersOf(text)) : []);
  const has = (fragment: string): boolean =>
    isOpen || ALWAYS.test(fragment) || known.has(fragment) || letters.has(lettersOf(fragment.replace(/_\d+$/, "")));
  return { ofHeadings, has };
}

/** GitHub finds an anchor in any case, and with or without the prefix that it gives to each. */
function asGithubFinds(anchor: string): string {
  return anchor.toLowerCase().replace(/^user-content-/, "");
}

function mkdocsSlug(text: string): string {
  const ascii = text.normalize("NFKD").replace(/[^\w\s-]/g, "");
  return ascii
    .trim()
    .toLowerCase()
    .replace(/[-\s]+/g, "-");
}

function addUnique(known: Set<string>, slug: string): string {
  let anchor = slug;
  while (anchor === "" || known.has(anchor)) {
    const [, stem = anchor, count = "0"] = /^(.*)_(\d+)$/.exec(anchor) ?? [];
    anchor = `${stem}_${Number(count) + 1}`;
  }
  known.add(anchor);
  return anchor;
}

function lettersOf(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}
