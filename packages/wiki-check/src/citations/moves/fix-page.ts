import { toLf } from "@jig/core/internal";
import { readContent } from "../../markdown/content.ts";
import { parseMarkdown } from "../../markdown/parser.ts";
import type { Page } from "../../model/page.ts";
import { faultsOf } from "../faults/unresolved.ts";
import type { Group } from "../footnotes/sources.ts";
import type { FileRecord } from "../record.ts";
import type { Citation, Note } from "../survey/citation.ts";
import { surveyPages } from "../survey/survey.ts";
import type { Relocator } from "./relocate.ts";
import { applyEdits, editFor, type Edit, type SavedPage } from "./rewrite.ts";

/** A group of a footnote whose code is all the same, and partly elsewhere. */
export interface Move {
  note: Note;
  group: Group;
  edits: Edit[];
  /** The group's paths, once it is rewritten. */
  paths: string[];
}

export interface FixedPage {
  page: Page;
  /** The file's new text. */
  text: string;
  moves: Move[];
  /** What the page's record must hold of its files from now on. */
  files: Map<string, FileRecord>;
}

/** Rewrites the groups that can be rewritten, in memory. `notes` are all of one page's. */
export async function fixPage(
  root: string,
  original: Page,
  saved: SavedPage,
  notes: readonly Note[],
  relocator: Relocator,
): Promise<FixedPage | undefined> {
  let moves: Move[] = [];
  for (const note of notes) {
    for (const group of note.groups) moves.push(...(await movesOf(saved, note, group, relocator)));
  }
  // Each rewritten footnote is read again. One that does not say what was meant stays as it was.
  while (moves[0]) {
    const edits = moves.flatMap((move) => move.edits);
    const text = applyEdits(saved.text, edits);
    const page = withText(original, text);
    const after = (await surveyPages(root, [page], new Map(), "audit")).notes;
    const reread = (move: Move): Citation[] => soundCitations(move, after[notes.indexOf(move.note)]);
    const sound = moves.filter((move) => reread(move).length > 0);
    if (sound.length === moves.length) return { page, text, moves, files: filesAfter(notes, moves, reread) };
    moves = sound;
  }
  return undefined;
}

async function movesOf(saved: SavedPage, note: Note, group: Group, relocator: Relocator): Promise<Move[]> {
  const move: Move = { note, group, edits: [], paths: [] };
  for (const citation of citationsIn(note, group)) {
    const verdict = await relocator.relocate(citation);
    if (verdict === "differs") return [];
    const edit = verdict === "in-place" ? undefined : editFor(saved, note.footnote, citation.cited, verdict);
    if (verdict !== "in-place" && !edit) return [];
    if (edit) move.edits.push(edit);
    move.paths.push(...(verdict === "in-place" ? [citation.cited.path] : verdict.paths));
  }
  return move.edits.some(({ start, end, text }) => saved.text.slice(start, end) !== text) ? [move] : [];
}

/** Only footnotes differ, so the front matter is as it was. */
function withText(page: Page, text: string): Page {
  const source = toLf(text.replace(/^\uFEFF/, ""));
  const edited = { ...page, source, body: source.slice(page.source.length - page.body.length) };
  return { ...edited, ...readContent(parseMarkdown(edited.body), edited) };
}

/** The citations of a rewritten group. None unless they have the paths that were meant, and all resolve. */
function soundCitations({ note, group, paths }: Move, after: Note | undefined): Citation[] {
  const rewritten = after?.groups[note.groups.indexOf(group)];
  if (!after || !rewritten || rewritten.paths.map(({ path }) => path).join("\n") !== paths.join("\n")) return [];
  const citations = citationsIn(after, rewritten);
  const faults = faultsOf({ ...after, groups: [rewritten], citations });
  return faults.some(({ severity, gone }) => gone && severity === undefined) ? [] : citations;
}

/** A rewritten group gets today's fingerprints. Every other keeps those of the audit, and so any change that it shows. */
function filesAfter(notes: readonly Note[], moves: Move[], reread: (move: Move) => Citation[]): FixedPage["files"] {
  const files: FixedPage["files"] = new Map();
  const add = (path: string, content: string, parts: [string, string][]): void => {
    const earlier = files.get(path) ?? { content, parts: [] };
    // Fingerprints from two versions of a file hold for neither as a whole.
    files.set(path, {
      content: earlier.content === content ? content : "",
      parts: new Map([...earlier.parts, ...parts]),
    });
  };
  for (const move of moves.filter(({ note, group }) => citationsIn(note, group).every(isCovered))) {
    for (const { status, cited, content, targets } of reread(move)) {
      const parts = targets.map(({ part, print = "" }): [string, string] => [part.key, print]);
      if (status === "file") add(cited.path, content, parts);
    }
  }
  const rewritten = new Set(moves.map(({ group }) => group));
  for (const { group, cited, recorded, status, targets } of notes.flatMap(({ citations }) => citations)) {
    if (!recorded || rewritten.has(group)) continue;
    // A citation with no record of its own may be of lines that were renumbered by hand, and rest on any of the file's.
    const keys = targets.map(({ part }) => part.key);
    const needsAll = status !== "file" || keys.some((key) => !recorded.parts.has(key));
    const parts = [...recorded.parts].filter(([key]) => needsAll || keys.includes(key));
    add(cited.path, recorded.content, parts);
  }
  return files;
}

/** Whether the page's audit saw all that a citation names. A fix must not audit the rest. */
function isCovered({ status, recorded, targets }: Citation): boolean {
  if (status !== "file" && status !== "missing") return true;
  return recorded !== undefined && targets.every(({ state }) => state !== "unrecorded");
}

function citationsIn({ citations }: Note, group: Group): Citation[] {
  return citations.filter((citation) => citation.group === group);
}
