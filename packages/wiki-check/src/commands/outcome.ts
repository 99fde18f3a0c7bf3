import { createReport, oneLine, placeOf, present, type Format, type Output } from "@jig/core/internal";
import type { Stoppage } from "../model/stoppage.ts";
import { createWikiReport, stoppageFinding } from "../report.ts";

/** Lines as the text format prints them. */
export function wikiLines(lines: readonly string[]): string {
  return lines.map((line) => `wiki: ${oneLine(line)}`).join("\n");
}

/** The result of a command that did its work: `lines` as text, or a clean report with `details` as further keys. */
export function done(format: Format, lines: string[], checked: Record<string, number>, details: object = {}): Output {
  const text = (): string => wikiLines(lines);
  return present({ ...createReport("wiki", { checked }), ...details }, format, { text, summary: text });
}

/** Exit 1. As text, the one sentence goes to stderr. */
export function stopped(format: Format, stoppage: Stoppage, root?: string): Output {
  if (format !== "text") return present(createWikiReport({ findings: [stoppageFinding(stoppage)] }), format, { root });
  return { stderr: wikiLines([[placeOf(stoppage), stoppage.message].filter(Boolean).join(": ")]), exitCode: 1 };
}
