import { posix } from "node:path";
import { oneLine } from "@jig/core/internal";
import { idOf, SPEC_FILE, type Slice } from "../specs/slice.ts";
import { isSpecLink } from "./parse.ts";
import { describeCell, keysOf, withColumns, type Row, type Table } from "./table.ts";

/** What was written by hand in a row that is gone. */
export interface Note {
  folder: string;
  label: string;
  text: string;
}

const SPIKE_MARK = "🔬 ";

/**
 * A table with one row for each slice in `cells`, which gives the text for `column`. The user's columns stay, and so do
 * rows that link to no spec.
 */
export function regenerate(
  found: Table,
  column: string,
  cells: ReadonlyMap<Slice, string>,
): { table: Table; orphans: Note[] } {
  const columns = ["Spec", "Slice", column];
  const generated = keysOf(columns);
  const { rowsOf, unmatched } = matchRows(found.rows, [...cells.keys()]);
  const rows = [...cells].map(([slice, cell]) => {
    const row = joinRows(rowsOf.get(slice) ?? []);
    const texts = [...nameCells(slice), cell];
    // Where the slice gives no reason, one that was typed on the board stays.
    for (const [index, key] of generated.entries()) row.set(key, texts[index] || (row.get(key) ?? ""));
    return row;
  });
  const isOurs = (row: Row): boolean => isSpecLink(row.get("spec") ?? "");
  const byHand = new Map(unmatched.filter((row) => !isOurs(row)).map((row) => [JSON.stringify([...row]), row]));
  const orphans = unmatched.filter(isOurs).flatMap((row) => {
    const kept = [...row].filter(([key, text]) => text !== "" && !generated.includes(key));
    return kept.length > 0 ? [{ ...namesIn(row), text: kept.map((cell) => describeCell(...cell)).join("; ") }] : [];
  });
  return { table: { ...withColumns(found, columns), rows: [...rows, ...byHand.values()] }, orphans };
}

/** Text that cannot end its cell. */
export function escape(text: string): string {
  return oneLine(text).replace(/\\?\|/g, "&#124;");
}

/** A row follows its slice when the label or the folder is renamed. After a merge, a slice may have two. */
function matchRows(rows: readonly Row[], slices: readonly Slice[]): { rowsOf: Map<Slice, Row[]>; unmatched: Row[] } {
  const rowsOf = new Map<Slice, Row[]>();
  const match = (
    candidates: readonly Slice[],
    left: readonly Row[],
    keyOf: (folder: string, label: string) => string,
  ): Row[] => {
    const byKey = new Map(
      candidates.map((slice) => [keyOf(escape(posix.basename(slice.folder)), escape(slice.label)), slice]),
    );
    return left.filter((row) => {
      const { folder, label } = namesIn(row);
      const slice = byKey.get(keyOf(folder, label));
      if (slice) rowsOf.set(slice, [...(rowsOf.get(slice) ?? []), row]);
      return !slice;
    });
  };
  const renamed = match(slices, rows, (folder, label) => `${folder}\n${label}`);
  const moved = match(slices, renamed, (folder, label) => `${folder}\n${idOf(label)}`);
  const withoutRow = slices.filter((slice) => !rowsOf.has(slice));
  return { rowsOf, unmatched: match(withoutRow, moved, (_folder, label) => label) };
}

/** Each cell holds what any of the rows says there. A text that another one begins with was only added to. */
function joinRows(rows: readonly Row[]): Row {
  const keys = new Set(rows.flatMap((row) => [...row.keys()]));
  const joined = (key: string): string => {
    const texts = [...new Set(rows.map((row) => row.get(key) ?? "").filter(Boolean))];
    const isExtended = (text: string): boolean =>
      texts.some((other) => other.startsWith(text) && /^[\s,;]/.test(other.slice(text.length)));
    return texts.filter((text) => !isExtended(text)).join("; ");
  };
  return new Map([...keys].map((key) => [key, joined(key)]));
}

function namesIn(row: Row): { folder: string; label: string } {
  const spec = row.get("spec") ?? "";
  return { folder: /\[(.*)\]\(/.exec(spec)?.[1] ?? spec, label: (row.get("slice") ?? "").replace(SPIKE_MARK, "") };
}

function nameCells({ folder, label, isSpike }: Slice): string[] {
  const name = posix.basename(folder);
  const address = name.replace(
    /[\s()<>|%#?]/g,
    (mark) => `%${Buffer.from(mark).toString("hex").replace(/..\B/g, "$&%")}`,
  );
  return [`[${escape(name)}](${address}/${SPEC_FILE})`, (isSpike ? SPIKE_MARK : "") + escape(label)];
}
