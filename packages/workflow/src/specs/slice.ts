import { posix } from "node:path";
import type { Ungraded } from "@jig/core/internal";
import { listField, readFrontMatter, textField, type FrontMatter } from "../markdown/front-matter.ts";
import { outline, sectionEnd, type Heading, type Outline } from "../markdown/outline.ts";
import { findFlagMistake, readFlags, type Mistake } from "./flags.ts";

export interface Slice {
  kind: "slice";
  /** `012-02`, or the first word of a label that has no such number. */
  id: string;
  /** `012-02 — csv-export` */
  label: string;
  /** The `02` in the names of its evidence files. */
  number: string;
  /** Its spec's folder. */
  folder: string;
  /** Its own file, or the spec.md that it is embedded in. */
  file: string;
  /** The line of `file` where `text` begins, and the line that holds its status. */
  line: number;
  statusLine: number;
  /** All of it, front matter included, with LF line ends. */
  text: string;
  /** One of the states, `UNKNOWN`, or whatever else was typed. */
  status: string;
  /** The review flags that are on, such as `code_health_review`. */
  flags: string[];
  dependencies: string[];
  isSpike: boolean;
  claimedBy?: string;
  reopenedAt?: string;
  /** Why its flags cannot be trusted. Such a slice is listed, but never graded. */
  problem?: Ungraded;
}

/** A slice's or a spec's text, taken apart. */
export interface Anatomy extends Outline {
  matter: FrontMatter | undefined;
}

export const SPEC_FILE = "spec.md";
export const STATUS_MARKER = /^\*\*STATUS:[ \t]*([^*\s][^*]*)\*\*/;

const SLICE_TITLE = /^slice[ \t]+(\S.*)$/i;

export function isSliceFile(name: string): boolean {
  return /^slice-.+\.md$/.test(name);
}

export function isEmbedded({ file }: Slice): boolean {
  return posix.basename(file) === SPEC_FILE;
}

/** The slices in a slice file (one, or none if it has no slice heading) or in a spec.md. */
export function parseSlices(file: string, text: string): Slice[] {
  const whole = dissect(text);
  const headings = whole.headings.filter(isSliceHeading);
  if (posix.basename(file) !== SPEC_FILE) return headings.slice(0, 1).map((first) => describe(file, 0, whole, first));
  return headings.map((heading) => {
    const section = whole.lines.slice(heading.index, sectionEnd(whole, heading)).join("\n");
    return describe(file, heading.index, dissect(section), heading);
  });
}

/** Front matter is on top, or follows a slice heading that is. */
export function dissect(text: string): Anatomy {
  const lines = text.split("\n");
  const top = readFrontMatter(lines);
  const parts = outline(lines, top ? top.close + 1 : 0);
  if (top) return { lines, prose: parts.prose, headings: parts.headings, matter: top };
  const [first] = parts.headings;
  const matter = first && isSliceHeading(first) ? readFrontMatter(lines, first.index + 1) : undefined;
  // Two horizontal rules with prose between them are no front matter.
  if (!matter || ![...matter.fields.keys()].some((key) => /^[a-z][\w-]*$/.test(key))) {
    return { ...parts, matter: undefined };
  }
  return {
    lines,
    prose: parts.prose.fill("", matter.open, matter.close + 1),
    headings: parts.headings.filter(({ index }) => index < matter.open || index > matter.close),
    matter,
  };
}

/** The id that a label begins with. One that it only mentions does not count. */
export function idOf(label: string): string {
  return (
    /^\W*(\d+-\d+[a-z]?)(?![a-z\d])/i.exec(label)?.[1] ?? (label.trim().split(/\s/, 1)[0] ?? "").replace(/[:.]$/, "")
  );
}

function isSliceHeading({ level, title }: Heading): boolean {
  return level === 2 && SLICE_TITLE.test(title);
}

function describe(file: string, offset: number, parts: Anatomy, heading: Heading): Slice {
  const { matter, prose, lines } = parts;
  const label = SLICE_TITLE.exec(heading.title)?.[1] ?? "";
  const id = idOf(label);
  const marker = prose.findIndex((line) => STATUS_MARKER.test(line));
  const declared = textField(matter, "status");
  const mistake = findFlagMistake(matter) ?? findUnreadMatter(parts);
  return {
    kind: "slice",
    id,
    label,
    number: /^slice-(\d+[a-z]?)\b/.exec(posix.basename(file))?.[1] ?? numberIn(id),
    folder: posix.dirname(file),
    file,
    line: offset + 1,
    statusLine: offset + 1 + (declared ? (matter?.fields.get("status")?.index ?? 0) : Math.max(marker, 0)),
    text: lines.join("\n"),
    status: declared || (STATUS_MARKER.exec(prose[marker] ?? "")?.[1]?.trim() ?? "UNKNOWN"),
    flags: readFlags(matter),
    dependencies: listField(matter, "dependencies"),
    isSpike: textField(matter, "kind").toLowerCase() === "spike",
    claimedBy: textField(matter, "claimed_by") || undefined,
    reopenedAt: textField(matter, "review_reopened_at") || undefined,
    problem: mistake && {
      code: "BAD_SLICE",
      cause: `${file}:${offset + mistake.index + 1}: ${mistake.cause}`,
      advice: mistake.advice,
      file,
    },
  };
}

function numberIn(id: string): string {
  return (/^\d+-(.+)$/.exec(id)?.[1] ?? id).replace(/[^\p{L}\d.]+/gu, "_").padStart(2, "0");
}

/** Front matter that lacks a `---`, or is not on top, would lose its flags in silence. */
function findUnreadMatter({ matter, prose }: Anatomy): Mistake | undefined {
  const index = matter ? -1 : prose.findIndex((line) => /^[a-z_]+_review:/.test(line));
  const advice = "Put it between two `---` lines, at the top of a slice file or right under an embedded heading.";
  return index < 0 ? undefined : { index, cause: "this flag is outside the front matter", advice };
}
