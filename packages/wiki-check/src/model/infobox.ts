import { footnoteKey } from "../markdown/footnotes.ts";
import type { Table } from "./toml.ts";

export const AUDIENCES = ["internal", "user"] as const;

export type Audience = (typeof AUDIENCES)[number];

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
  audience: Audience;
  line: number;
}

/** Lines are found only when asked for, since that takes a second scan of the front matter. */
export function readInfobox(frontMatter: Table, pageAudience: Audience): InfoboxGroup[] {
  return frontMatter.tables("infobox").map((group) => {
    const audience = readAudience(group, pageAudience);
    return {
      caption: group.scalar("group"),
      audience,
      rows: group.tables("rows").map((row) => readRow(row, audience)),
      get line() {
        return group.line("group");
      },
    };
  });
}

export function readAudience(table: Table, fallback: Audience): Audience {
  if (table.values.audience === "player") throw table.stoppage("audience", 'has the old value "player"; write "user"');
  return table.choice("audience", AUDIENCES) ?? fallback;
}

function readRow(row: Table, groupAudience: Audience): InfoboxRow {
  const cited = Array.isArray(row.values.cite) ? row.texts("cite") : [row.scalar("cite")];
  return {
    label: row.scalar("label"),
    value: row.scalar("value"),
    note: row.scalar("note"),
    keys: cited.map(footnoteKey).filter((key) => key !== ""),
    missing: row.flag("missing", false),
    link: row.text("link"),
    audience: readRowAudience(row, groupAudience),
    get line() {
      return row.line();
    },
  };
}

/** A value that is not known withholds the row. It is no stoppage, since wikis were kept while the key was ignored. */
function readRowAudience(row: Table, groupAudience: Audience): Audience {
  if (!row.has("audience")) return groupAudience;
  return row.knownChoice("audience", AUDIENCES) ?? "internal";
}
