import { posix } from "node:path";
import { pathAtBase } from "@jig/core/internal";
import { slug } from "github-slugger";
import type { Fault } from "../faults/fault.ts";
import type { Doc, DocHeading } from "../read/document.ts";
import { isMarkdown } from "../read/library.ts";
import type { Comparison } from "./comparison.ts";

/** A heading that a doc had before the change, and lacks now. */
export interface LostHeading {
  /** The doc, by its path today. */
  path: string;
  old: { doc: Doc; index: number; text: string };
  /** The heading that took its place, or the same one in another doc. */
  successor?: { doc: Doc; index: number; text: string };
}

const REFERS = /\b(?:sections?|heading|chapter|see|under|above|below)\b/i;

export async function lostHeadings({ changed, before, today }: Comparison): Promise<LostHeading[]> {
  const files = changed.filter(({ path }) => isMarkdown(path));
  await Promise.all([before.load(files.map(pathAtBase)), today.load(files.map(({ path }) => path))]);
  const pairs = files.map((file) => ({ old: before.get(pathAtBase(file)), now: today.get(file.path) }));
  const gained = pairs.flatMap(({ old, now }) => (now ? onlyIn(now, old) : []));
  return pairs.flatMap(({ old, now }) => {
    if (!old) return [];
    const [lost, own] = [onlyIn(old, now), gained.filter(({ doc }) => doc === now)];
    return lost.map((one) => {
      const isBeside = ({ after }: { after: string }): boolean => after === one.after;
      const [lostHere, gainedHere] = [lost.filter(isBeside), own.filter(isBeside)];
      const inItsPlace = lostHere.length === gainedHere.length ? gainedHere[lostHere.indexOf(one)] : undefined;
      const sameOpening = own.find(({ doc, index }) => openingOf(doc, index) === (openingOf(old, one.index) ?? ""));
      const moved = gained.find(({ text }) => text === one.text);
      return { path: (now ?? old).path, old: one, successor: sameOpening ?? moved ?? inItsPlace };
    });
  });
}

/** Where the docs refer to a lost heading in words, or as `file.md#anchor` outside a link. */
export function removedHeadings(docs: readonly Doc[], lost: readonly LostHeading[]): Fault[] {
  return lost.flatMap(({ path, old, successor }) => {
    if (slug(old.text) === slug(successor?.text ?? "") && successor?.doc.path === path) return [];
    const title = old.text.trim().replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
    if (title === "") return [];
    const named = new RegExp(
      `["“'‘*_\`](?:#+ )?${title}["”'’*_\`]|\\bthe ${title} (?:section|chapter)\\b|§ ?${title}\\b`,
    );
    const name = posix.basename(path);
    const address = `${name}#${slug(old.text)}`;
    const isAddress = (text: string): boolean => text.split(/[\s/`()]|[.,;]+(?:\s|$)/).includes(address);
    const next = successor && `“${successor.text}”${successor.doc.path === path ? "" : ` in ${successor.doc.path}`}`;

    return docs.flatMap((doc) => {
      const hasItsOwn = doc.headings.some(({ text }) => text === old.text);
      const isReference = ({ text, line, kind }: Doc["pieces"][number]): boolean => {
        if (text.includes(address)) return isAddress(text);
        if (kind === "block" || hasItsOwn || !text.includes(old.text.trim())) return false;
        const source = doc.lines[line - 1] ?? "";
        const isThatDoc =
          doc.path === path || source.includes(name) || (/^readme/i.test(name) && source.includes("README"));
        // A link with an anchor is checked as a link.
        return isThatDoc && named.test(source) && REFERS.test(source) && !/\]\([^)]*#/.test(source);
      };
      return doc.pieces.filter(isReference).map(({ line }): Fault => {
        return { code: "HEADING_GONE", file: doc.path, line, written: old.text, target: path, successor: next };
      });
    });
  });
}

/** The headings of one version that the other lacks, each with the last heading before it that both have. */
function onlyIn(doc: Doc, other: Doc | undefined): { doc: Doc; index: number; text: string; after: string }[] {
  const shared = new Set(other?.headings.map(({ text }: DocHeading) => text));
  let after = "";
  return doc.headings.flatMap(({ text }, index) => {
    if (!shared.has(text)) return [{ doc, index, text, after }];
    after = text;
    return [];
  });
}

/** The first line of words in a section. */
function openingOf({ lines, headings }: Doc, index: number): string | undefined {
  const body = lines.slice(headings[index]?.line, (headings[index + 1]?.line ?? Infinity) - 1);
  return body.find((line) => /\w+\W+\w/.test(line));
}
