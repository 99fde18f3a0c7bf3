import type { RawFinding } from "@jig/workflow/internal";
import { linesOf, type ProjectFiles } from "../project/files.ts";

/** The line nearest to `line` on which a quote begins. Spacing and line breaks do not count. */
export function findQuote(lines: readonly string[], quote: string, line: number): number | undefined {
  const needle = squeeze(quote);
  if (needle === "") return undefined;
  const bare = lines.map(squeeze);
  const haystack = bare.join("");
  let nearest: number | undefined;
  let at = haystack.indexOf(needle);
  let end = 0;
  for (let number = 1; at >= 0; number++) {
    end += bare[number - 1]?.length ?? 0;
    if (at >= end) continue;
    if (nearest === undefined || Math.abs(number - line) < Math.abs(nearest - line)) nearest = number;
    at = haystack.indexOf(needle, end);
  }
  return nearest;
}

/** The finding at the line where its code is now. Undefined where that code is no longer in its file. */
export function relocate<F extends RawFinding>(finding: F, files: ProjectFiles): F | undefined {
  if (finding.file === null || finding.quote === null) return finding;
  const line = findQuote(linesOf(files.read(finding.file).text ?? ""), finding.quote, finding.line ?? 1);
  return line === undefined ? undefined : { ...finding, line };
}

/** Where a file holds a quote more than once, each copy is code of its own. */
export function pointAtSameCode(a: RawFinding, b: RawFinding, files: ProjectFiles): boolean {
  if (a.file !== b.file || squeeze(a.quote ?? a.text) !== squeeze(b.quote ?? b.text)) return false;
  return relocate(a, files)?.line === relocate(b, files)?.line;
}

function squeeze(text: string): string {
  return text.replace(/\s+/g, "");
}
