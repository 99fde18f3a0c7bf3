import { nearest } from "@jig/core/internal";
import { leadsToMarkdown } from "../markdown/links.ts";
import type { Page } from "../model/page.ts";
import type { Check, Problem } from "./check.ts";
import { quote } from "./quote.ts";

export const sources: Check = {
  codes: {
    UNCITED: "A sentence or table row has neither a footnote nor `{missing}`.",
    UNDEFINED_FOOTNOTE: "A mark names a footnote that the page does not define, or leaves empty.",
    DOCUMENT_SOURCE: "A footnote links to a Markdown document, which is only another claim.",
  },
  run: (_wiki, pages) => ({
    problems: pages.flatMap((page) => [...uncited(page), ...undefinedFootnotes(page), ...documents(page)]),
    checked: { statements: pages.reduce((total, { statements }) => total + statements.length, 0) },
  }),
};

function uncited({ file, needsCitations, statements }: Page): Problem[] {
  if (!needsCitations) return [];
  return statements
    .filter(({ isClaim, keys, missing }) => isClaim && keys.length === 0 && missing === 0)
    .map(({ kind, text, line }) => {
      const subject = kind === "row" ? `the table row ${quote(text)}` : quote(text);
      const message = `${subject} cites nothing; give it a footnote, or {missing} if it has no source`;
      return { code: "UNCITED", message, file, line };
    });
}

function undefinedFootnotes({ file, marks, footnotes }: Page): Problem[] {
  const defined = new Set(footnotes.map(({ key }) => key));
  const written = new Set(footnotes.filter(({ text }) => text !== "").map(({ key }) => key));
  return marks
    .filter(({ key }) => !written.has(key))
    .map(({ key, line }, index) => {
      // A suggestion costs a pass over all the footnotes, so a page with hundreds of faults gets only a few.
      const match = index < 20 ? nearest(key, written) : undefined;
      const remedy = `add a line “[^${key}]: …” that names its source${match ? `, or write [^${match}]` : ""}`;
      const message = defined.has(key)
        ? `the footnote [^${key}] is empty; name its source there`
        : `the footnote [^${key}] is not defined; ${remedy}`;
      return { code: "UNDEFINED_FOOTNOTE", message, file, line };
    });
}

function documents({ file, footnotes }: Page): Problem[] {
  return footnotes.flatMap(({ key, links }) =>
    links
      .filter(({ href }) => leadsToMarkdown(href))
      .map(({ href, line }) => {
        const message = `the footnote [^${key}] cites the document ${href}; cite the code that makes the claim true`;
        return { code: "DOCUMENT_SOURCE", message, file, line };
      }),
  );
}
