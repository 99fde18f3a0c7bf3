import { placeOf } from "@jig/core/internal";
import type { SummaryEntry } from "@jig/code-health/internal";
import type { RawFinding } from "@jig/workflow/internal";
import type { Ruling } from "../passes/pass.ts";
import { unplaced } from "./digest.ts";

const VERDICTS = ["errors", "warnings", "clean"];

/** The linter's errors are blockers; its warnings and each advisory line are nits. What a base had already is neither. */
export async function judgeCodeHealth(summary: string): Promise<Ruling | undefined> {
  const { parseSummary } = await import("@jig/code-health/internal");
  const entries = parseSummary(summary);
  const verdicts = entries.filter(({ kind }) => VERDICTS.includes(kind));
  if (verdicts.length === 0 || entries.some(({ kind }) => kind === "unknown" || kind === "ungraded")) return undefined;
  const skipped = entries.filter(({ kind }) => kind === "skipped").map(({ source }) => source);
  const unmeasured = skipped.length > 0 ? ` Not measured: ${skipped.join(", ")}.` : "";
  return {
    findings: entries.flatMap(toFindings),
    basis: `${verdicts.map(({ text }) => text).join("; ")}.${unmeasured}`,
  };
}

function toFindings(entry: SummaryEntry): RawFinding[] {
  const { kind, text, places } = entry;
  if (kind === "errors") return blockersOf(entry);
  return kind === "warnings" || kind === "advisory" ? [{ ...unplaced("nit", text), ...places[0] }] : [];
}

function blockersOf({ source, text, details, places }: SummaryEntry): RawFinding[] {
  const listed = details.flatMap((detail) => {
    const place = places.find((candidate) => detail.startsWith(`${placeOf(candidate)} `));
    return place ? { ...unplaced("blocker", `${source} ${detail.slice(placeOf(place).length + 1)}`), ...place } : [];
  });
  const total = Number(/ (\d+) error\(s\)/.exec(details[0] ?? "")?.[1] ?? /: (\d+) (?:new )?finding/.exec(text)?.[1]);
  // One more stands for those that the summary does not list, so that waiving the listed ones clears no others.
  return listed.length > 0 && listed.length >= total ? listed : [...listed, unplaced("blocker", text)];
}
