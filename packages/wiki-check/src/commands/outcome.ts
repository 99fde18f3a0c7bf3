import { createReport, oneLine, placeOf, present, type Finding, type Format, type Output } from "@jig/core";
import type { Stoppage } from "../model/stoppage.ts";

/** Lines as the text format prints them. */
export function wikiLines(lines: readonly string[]): string {
  return lines.map((line) => `wiki: ${oneLine(line)}`).join("\n");
}

/** The result of a command that did its work: `lines` as text, or a clean report with `details` as further keys. */
export function done(format: Format, lines: string[], checked: Record<string, number>, details: object = {}): Output {
  const text = (): string => wikiLines(lines);
  return present({ ...createReport("wiki", { checked }), ...details }, format, { text, summary: text });
}

export function stoppageFinding({ message, file, line }: Stoppage): Finding {
  return { code: "STOPPAGE", severity: "error", message, file, line };
}

/** Exit 1. As text, the one sentence goes to stderr. */
export function stopped(format: Format, finding: Finding, details: object = {}, root?: string): Output {
  if (format !== "text")
    return present({ ...createReport("wiki", { findings: [finding] }), ...details }, format, { root });
  return { stderr: wikiLines([[placeOf(finding), finding.message].filter(Boolean).join(": ")]), exitCode: 1 };
}
