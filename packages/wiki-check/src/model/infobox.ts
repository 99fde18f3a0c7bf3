import { footnoteKey } from "../markdown/footnotes.ts";
import type { Table } from "./toml.ts";

export type Audience = "internal" | "user";

export interface InfoboxGroup {
  caption: string;
  audience: Audience;
  rows: InfoboxRow[];
  line: number;
}

export interface InfoboxRow {
  label: string;
  value: string;
  note: string;
  /** The footnotes that it cites, as `footnoteKey` gives them. */
  keys: string[];
  missing: boolean;
  link: string;
  line: number;
}

/** Lines are found only when asked for, since that takes a second scan of the front matter. */
export function readInfobox(frontMatter: Table, pageAudience: Audience): InfoboxGroup[] {
  return frontMatter.tables("infobox").map((group) => ({
    caption: group.scalar("group"),
    audience: readAudience(group, pageAudience),
    rows: group.tables("rows").map(readRow),
    get line() {
      return group.line("group");
    },
  }));
}

export function readAudience(table: Table, fallback: Audience): Audience {
  if (table.values.audience === "player") throw table.stoppage("audience", 'has the old value "player"; write "user"');
  return table.choice("audience", ["internal", "user"]) ?? fallback;
}

function readRow(row: Table): InfoboxRow {
  const cited = Array.isArray(row.values.cite) ? row.texts("cite") : [row.scalar("cite")];
  return {
    label: row.scalar("label"),
    value: row.scalar("value"),
    note: row.scalar("note"),
    keys: cited.map(footnoteKey).filter((key) => key !== ""),
    missing: row.flag("missing", false),
    link: row.text("link"),
    get line() {
      return row.line();
    },
  };
}
