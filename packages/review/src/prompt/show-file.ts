// One file of the subject, as a reviewer is shown it.
import { listDefinitions, withParsedFile, type ListedDefinition } from "@jig/syntax/internal";
import type { Edited } from "./callers.ts";
import { numberedDiff } from "./diff.ts";
import { linesToShow } from "./lines.ts";
import { kindOf } from "./order.ts";
import type { Sight } from "./sight.ts";

const MOST_DELETED_LINES = 300;

export interface Shown {
  file: string;
  /** What became of it, for its label or for the list of files. */
  state: string;
  /** Absent for a file that is only listed. */
  lines?: string[];
  /** The lines of today's file that are among them, unless all are. */
  numbers?: Set<number>;
  /** The functions that the base had, and that the change edited or removed. */
  edited?: Edited[];
}

export async function showFile({ path, kind, from, text, old, refusal }: Sight, isWhole: boolean): Promise<Shown> {
  const file = path;
  const state = from === undefined ? kind : `renamed from ${from}`;
  if (text === undefined) return { file, state: `${state}; not shown, since ${refusal}` };
  const all = linesToShow(path, text);
  const lines = all.map(({ number, text: line }) => `${number}\t${line}`);
  const asEdited = (definitions: ListedDefinition[]): Edited[] => definitions.map(({ name }) => ({ name, file }));
  if (kind === "deleted") {
    const edited = asEdited(await functionsIn(path, text));
    if (lines.length > MOST_DELETED_LINES)
      return { file, state: `deleted, with all of its ${lines.length} lines`, edited };
    return { file, state: "deleted; it held", lines, edited };
  }
  if (old === text) return { file, state: `${state}; its text is the same` };
  if (old === undefined) return { file, state, lines };

  const [before, now] = [await functionsIn(path, old), await functionsIn(path, text)];
  const diff = numberedDiff(linesToShow(path, old), all, isWhole ? "all" : now.map(({ lines: range }) => range));
  if (diff === undefined) return { file, state: `${state}; whole`, lines, edited: asEdited(before) };
  const touched = new Set(
    diff.touched.map((line) => now.findLast(({ lines: { first, last } }) => first <= line && line <= last)?.name),
  );
  const isEdited = ({ name }: ListedDefinition): boolean => touched.has(name) || !now.some((one) => one.name === name);
  return {
    file,
    state: `${state}, +${diff.added} -${diff.removed}`,
    lines: diff.lines,
    numbers: diff.shown,
    edited: asEdited(before.filter(isEdited)),
  };
}

/** With its classes. Each comes before those that it holds. */
async function functionsIn(path: string, text: string): Promise<ListedDefinition[]> {
  const definitions = kindOf(path) === "source" ? await withParsedFile(path, text, listDefinitions) : undefined;
  return (definitions ?? []).filter(({ isCallable }) => isCallable);
}
