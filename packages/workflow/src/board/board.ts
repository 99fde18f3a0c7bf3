import { join } from "node:path";
import { createReport, isFile, readText, writeAtomic, type Report } from "@jig/core/internal";
import { diffArrays } from "diff";
import { finding } from "../gate/codes.ts";
import { Document } from "../markdown/document.ts";
import { withLock } from "../project/lock.ts";
import { specsFolder, type Project } from "../project/project.ts";
import { readSpecs, requireSpecs, whole, type Listing } from "../specs/list.ts";
import { findDuplicateNumbers } from "../specs/numbers.ts";
import { openSpec, setRollUp } from "../transition/roll-up.ts";
import { renderBoard } from "./render.ts";

const NEW_BOARD =
  "# Spec status board\n\n`workflow status-board` writes the tables. This text and the Notes column are yours.\n";

/** Regenerates the board, which is begun if there is none, and each spec's status. `written` lists the files that changed. */
export async function writeBoard(project: Project): Promise<Report & { written: string[] }> {
  requireSpecs(project);
  const file = boardFile(project);
  return withLock(join(project.root, specsFolder(project)), () => {
    const listing = whole(readSpecs(project));
    const board = isFile(join(project.root, file)) ? new Document(project.root, file) : undefined;
    const { text, orphans } = renderBoard(board?.text ?? NEW_BOARD, listing.slices);
    const documents = new Map([[file, board]]);
    for (const folder of listing.folders) {
      const spec = openSpec(project, folder);
      setRollUp(
        spec,
        listing.slices.flatMap((slice) => (slice.folder === folder ? slice.status : [])),
      );
      documents.set(`${folder}/spec.md`, spec);
    }
    if (!board) writeAtomic(join(project.root, file), text);
    else if (firstDifference(board.text, text) !== undefined) rewrite(board, text);
    const written = [...documents]
      .filter(([name, document]) => document?.save() ?? name === file)
      .map(([name]) => name);
    const findings = orphans.map(({ folder, label }) =>
      finding("NOTE_ORPHANED", `the row of ${label} in ${folder} is gone; its note was kept below the tables`, {
        file,
      }),
    );
    return { ...createReport("workflow", { checked: countsOf(listing), findings }), written };
  });
}

/** Whether the board is what `writeBoard` would make it, and the specs' numbers are distinct. It writes nothing. */
export function checkBoard(project: Project): Report {
  const file = boardFile(project);
  const listing = whole(readSpecs(project));
  const findings = findDuplicateNumbers(listing.folders);
  const details = { file, fix: "workflow status-board" };
  if (isFile(join(project.root, file))) {
    const text = readText(join(project.root, file), file);
    const line = firstDifference(text, renderBoard(text, listing.slices).text);
    if (line) findings.push(finding("BOARD_OUTDATED", "the board differs from the slices", { ...details, line }));
  } else findings.push(finding("BOARD_OUTDATED", "there is no board", details));
  return createReport("workflow", { checked: countsOf(listing), findings });
}

/** Touches only the lines that differ, so that the others keep their line ends. */
function rewrite(board: Document, text: string): void {
  let index = 0;
  for (const { value, added, removed } of diffArrays(board.text.split("\n"), text.split("\n"))) {
    if (removed) board.splice(index, value.length);
    else if (added) board.splice(index, 0, value);
    if (!removed) index += value.length;
  }
}

export function boardFile(project: Project): string {
  return `${specsFolder(project)}/README.md`;
}

function countsOf({ folders, slices }: Listing): Record<string, number> {
  return { specs: folders.length, slices: slices.length };
}

/** The line where two boards part. Blank lines and the padding of tables, which formatters change, do not count. */
function firstDifference(actual: string, wanted: string): number | undefined {
  const essence = (text: string): [number, string][] =>
    [...text.split("\n").entries()]
      .filter(([, line]) => line.trim() !== "")
      .map(([index, line]) => [
        index + 1,
        line.startsWith("|") ? line.replace(/ +/g, " ").replace(/ ?-{3,} ?/g, "-") : line,
      ]);
  const [ours, theirs] = [essence(actual), essence(wanted)];
  const differing = ours.find(([, line], index) => line.trimEnd() !== theirs[index]?.[1].trimEnd());
  return differing?.[0] ?? (theirs.length > ours.length ? (ours.at(-1)?.[0] ?? 1) : undefined);
}
