import { plural } from "@jig/core/internal";
import type { Page } from "../model/page.ts";
import type { Check, Problem } from "./check.ts";
import { quote } from "./quote.ts";

const DIVIDER = /(?<!\\)\|/;
const NOT_A_TABLE =
  "these lines do not render as a table; put a header row first, then a line such as |---|---| with as many cells, " +
  "and no blank line between rows";

export const tables: Check = {
  codes: { BROKEN_TABLE: "A row's cells do not match its header's, or lines of pipes do not render as a table." },
  run: (_wiki, pages) => ({ problems: pages.flatMap(brokenTables) }),
};

function brokenTables({ file, tables, failedTables }: Page): Problem[] {
  const problem = (message: string, line: number): Problem => ({ code: "BROKEN_TABLE", message, file, line });
  const raggedRows = tables.flatMap(({ columns, rows }) =>
    rows.flatMap(({ source, line }) => {
      const row = source.replace(/^[\s>]+/, "").trimEnd();
      const fault = faultOf(row, columns);
      return fault === undefined ? [] : problem(`the table row ${quote(row)} ${fault}`, line);
    }),
  );
  return [...failedTables.map((line) => problem(NOT_A_TABLE, line)), ...raggedRows];
}

function faultOf(row: string, columns: number): string | undefined {
  const cells = row.split(DIVIDER);
  if (cells.length === 1 && columns > 1) return "has no |; put a blank line between the table and the text after it";
  if (cells[0] === "" && cells.at(-1) !== "") return "has text after its last |; move it into a cell, or close the row";
  const count = cells.length - Number(cells[0] === "") - Number(cells.at(-1) === "");
  if (count === columns) return undefined;
  const remedy = count > columns ? "write a | within a cell as \\|, even in code" : "give it one for each column";
  return `has ${plural(count, "cell")} where its header has ${columns}; ${remedy}`;
}
