import {
  comparableText,
  DELETED,
  hashContent,
  hunksBetween,
  pathAtBase,
  sha256,
  tally,
  type Change,
  type ChangedFile,
  type Hunk,
} from "@jig/core/internal";

/** What evidence keeps of how a file differed from the base. */
export interface FilePatch {
  /** Its name at the base, if it was renamed. */
  from?: string;
  /** Its hash at the base, or `deleted`. */
  before: string;
  /** A hash of each hunk. Absent where either side is missing or binary, or too many lines differ. */
  hunks?: string[];
}

/** A hunk with its lines, each with its line end. */
export interface Edit extends Hunk {
  id: string;
  oldLines: string[];
  newLines: string[];
}

export async function describePatches(
  change: Change,
  files: readonly ChangedFile[],
): Promise<Record<string, FilePatch>> {
  const atBase = await change.readAtBase(files.filter(({ kind }) => kind !== "added").map(pathAtBase));
  const patches: [string, FilePatch][] = [];
  for (const file of files) {
    const before = atBase.get(pathAtBase(file));
    const hunks = before && editsBetween(before, await change.checkout.read(file.path))?.map(({ id }) => id);
    patches.push([
      file.path,
      { ...(file.kind === "renamed" && { from: file.from }), before: hashOrDeleted(before), ...(hunks && { hunks }) },
    ]);
  }
  return Object.fromEntries(patches);
}

export function hashOrDeleted(bytes: Buffer | undefined): string {
  return bytes ? hashContent(bytes) : DELETED;
}

/** Undefined where either side is missing or binary, or too many lines differ. */
export function editsBetween(before: Buffer | undefined, after: Buffer | undefined): Edit[] | undefined {
  const [oldText, newText] = [before && comparableText(before), after && comparableText(after)];
  if (oldText === undefined || newText === undefined) return undefined;
  const [oldFile, newFile] = [linesOf(oldText), linesOf(newText)];
  return hunksBetween(oldText, newText)?.map((hunk) => {
    const { from, removed, to, added } = hunk;
    const [oldLines, newLines] = [oldFile.slice(from - 1, from - 1 + removed), newFile.slice(to - 1, to - 1 + added)];
    // git merges two edits only if a line stands between them, so a clean merge leaves these two neighbours alone.
    const id = sha256(JSON.stringify([oldFile[from - 2], oldLines, newLines, oldFile[from - 1 + removed]])).slice(
      0,
      12,
    );
    return { ...hunk, id, oldLines, newLines };
  });
}

/**
 * Makes today's edits in an older version of the text that they were made in. `drift` turns that version into today's.
 * Undefined where an edit touches a line that the older version lacks.
 */
export function replay(edits: readonly Edit[], older: string, drift: readonly Hunk[]): string | undefined {
  const lines = linesOf(older);
  for (const edit of edits.toReversed()) {
    const end = edit.from + edit.removed;
    const above = drift.filter(({ to, added }) => to + added <= edit.from);
    if (drift.some((hunk) => !above.includes(hunk) && hunk.to < end)) return undefined;
    const shift = above.reduce((sum, { removed, added }) => sum + removed - added, 0);
    lines.splice(edit.from - 1 + shift, edit.removed, ...edit.newLines);
  }
  return lines.join("");
}

/** Whether `part` adds and removes no line more often than `whole` does. */
export function isPartOf(part: readonly Edit[], whole: readonly Edit[]): boolean {
  const signed = (edits: readonly Edit[]): string[] =>
    edits.flatMap(({ oldLines, newLines }) => [
      ...oldLines.map((line) => `-${line}`),
      ...newLines.map((line) => `+${line}`),
    ]);
  const left = new Map(tally(signed(whole)));
  return tally(signed(part)).every(([line, count]) => count <= (left.get(line) ?? 0));
}

function linesOf(text: string): string[] {
  return text === "" ? [] : text.split(/(?<=\n)/);
}
