/** A Markdown table, as trimmed cells. */
export interface Table {
  columns: string[];
  /** The line of dashes, as it was found. */
  rule: string;
  rows: Row[];
}

/** By the lower-case name of the column. */
export type Row = Map<string, string>;

export const NOTES = "notes";
/** Holds the cells that stand beyond the last column, in a table that has no Notes column to take them. */
const OVERFLOW = "|";

export function isRule(line: string): boolean {
  return /^\|[\s:|-]*$/.test(line) && line.includes("-");
}

export function cellsOf(line: string): string[] {
  return rawCells(line).map((cell) => cell.trim());
}

/** The keys of a row. Columns of one name are told apart by a number. */
export function keysOf(columns: readonly string[]): string[] {
  const names = columns.map((name) => name.replace(/[*_`]/g, "").toLowerCase());
  const keys = names.map((name) =>
    /^slice\b/.test(name) ? "slice" : name === "state" && !names.includes("status") ? "status" : name,
  );
  return keys.map((key, index) => (keys.indexOf(key) === index ? key : `${key} ${index + 1}`));
}

export function readRow(line: string, columns: readonly string[]): Row {
  const [keys, cells] = [keysOf(columns), rawCells(line)];
  const surplus = cells.length - keys.length;
  if (surplus > 0) {
    // A pipe that was typed into a note splits it into more cells.
    const notes = keys.indexOf(NOTES);
    if (notes >= 0) cells.splice(notes, surplus + 1, cells.slice(notes, notes + surplus + 1).join("&#124;"));
    else cells.push(cells.splice(keys.length).join("|"));
  }
  return new Map(cells.map((cell, index) => [keys[index] ?? OVERFLOW, cell.trim()]));
}

/** The table with those of `columns` that it lacks added at its end. */
export function withColumns(table: Table, columns: readonly string[]): Table {
  const present = keysOf(table.columns);
  const missing = keysOf(columns).flatMap((key, index) => (present.includes(key) ? [] : (columns[index] ?? [])));
  return { ...table, columns: [...table.columns, ...missing] };
}

/** One table with the rows and the columns of all. */
export function joinTables(tables: readonly (Table | undefined)[]): Table | undefined {
  const [first, ...others] = tables.filter((table) => table !== undefined);
  const join = (a: Table, b: Table): Table => ({ ...withColumns(a, b.columns), rows: [...a.rows, ...b.rows] });
  return first && others.reduce(join, first);
}

export function tableLines({ columns, rule, rows }: Table): string[] {
  const keys = keysOf(columns);
  const line = (cells: readonly string[]): string => `| ${cells.join(" | ")} |`;
  const cellsIn = (row: Row): string[] =>
    [...keys, ...(row.get(OVERFLOW) ? [OVERFLOW] : [])].map((key) => row.get(key) ?? "");
  // A rule keeps its alignment marks, and its dashes, which the Python jig's check of the board counts.
  const isKept = /:|^[|-]+$/.test(rule) && cellsOf(rule).length === columns.length;
  const dashes = `|${columns.map((name) => "-".repeat(name.length + 2)).join("|")}|`;
  return [line(columns), isKept ? rule : dashes, ...rows.map(cellsIn).map(line)];
}

/** A cell's text for a list item, with the name of its column where that is not Notes. */
export function describeCell(key: string, text: string): string {
  return key === NOTES || key === OVERFLOW || key === "" ? text : `${key}: ${text}`;
}

function rawCells(line: string): string[] {
  return line
    .trim()
    .replace(/(?<!\\)\|$/, "")
    .split(/(?<!\\)\|/)
    .slice(1);
}
