import { citedKeys } from "../model/counts.ts";
import type { Page } from "../model/page.ts";
import type { Check, Problem } from "./check.ts";
import { quote } from "./quote.ts";

export const infobox: Check = {
  codes: { INFOBOX_UNCITED: "An infobox row cites no footnote that the text cites, and is not `missing = true`." },
  run: (_wiki, pages) => ({ problems: pages.filter((page) => page.needsCitations).flatMap(unsourcedRows) }),
};

function unsourcedRows(page: Page): Problem[] {
  const cited = citedKeys(page);
  const rows = page.infobox.flatMap((group) => group.rows).filter((row) => !row.missing);
  return rows.flatMap((row) => {
    const { label, keys } = row;
    const faults =
      keys.length === 0
        ? ['cites nothing; add cite = "key", or missing = true if it has no source']
        : keys.filter((key) => !cited.has(key)).map((key) => faultOf(key, page));
    return faults.map((fault) => {
      return {
        code: "INFOBOX_UNCITED",
        message: `the infobox row ${quote(label)} ${fault}`,
        file: page.file,
        line: row.line,
      };
    });
  });
}

function faultOf(key: string, { footnotes }: Page): string {
  if (key.startsWith("[^")) return `cites "${key}"; write the key alone, without [^ and ]`;
  return footnotes.some((footnote) => footnote.key === key)
    ? `cites [^${key}], which no sentence uses; state the fact in the text too, with that footnote`
    : `cites [^${key}], which is not defined; define it and use it in the text`;
}
