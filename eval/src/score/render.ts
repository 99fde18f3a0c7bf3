import { oneLine, plural, toJson, truncate } from "@jig/core/internal";
import { table } from "../../../scripts/docs/markdown.ts";
import { blockersMarked, figuresByPass, figuresOf, type Figures, type Result } from "./figures.ts";
import type { Mark } from "./grade.ts";

export function renderText(reviewer: string, results: Result[]): string {
  const rows = [...Object.entries(figuresByPass(results)), ["all", figuresOf(results)] as const].map(row);
  const models = modelsOf(results).join(", ");
  return [
    `Reviewer: ${reviewer}${models && ` (${models})`}. ${plural(results.length, "case")}; the answers are model-labelled.`,
    table(["Pass", "Cases", "Precision", "Recall", "Clean cases passed", "Ungraded"], rows),
    secondLook(results),
    section("Missed faults", results.flatMap(missed)),
    section("False blockers", results.flatMap(falseBlockers)),
    section("Scored, though the prompt has changed since it was answered", results.flatMap(outdated)),
    section("Ungraded, and never counted as right", ungraded(results)),
  ]
    .filter(Boolean)
    .join("\n\n");
}

export function renderJson(reviewer: string, results: Result[]): string {
  const total = figuresOf(results);
  const about = { schema: 1, tool: "eval", labels: "model-labelled", reviewer, models: modelsOf(results) };
  return toJson({ ...about, total, passes: figuresByPass(results), cases: results });
}

function row([name, figures]: readonly [string, Figures]): string[] {
  const { cases, found, false_blockers, faults, clean, clean_passed, ungraded } = figures;
  const shares = [share(found, found + false_blockers), share(found, faults), share(clean_passed, clean)];
  return [name, String(cases), ...shares, String(ungraded)];
}

function share(part: number, whole: number): string {
  return whole === 0 ? "–" : `${Math.round((100 * part) / whole)}% (${part}/${whole})`;
}

function modelsOf(results: Result[]): string[] {
  return [...new Set(results.flatMap((result) => ("model" in result && result.model ? [result.model] : [])))];
}

function secondLook(results: Result[]): string {
  const refuted = results.flatMap((result) => ("refuted" in result ? result.refuted : []));
  if (refuted.length === 0) return "";
  const count = (wanted: Mark): number => refuted.filter(({ mark }) => mark === wanted).length;
  return `The second look refuted ${plural(refuted.length, "blocker")}: ${count("false")} false, ${count("true")} true.`;
}

function missed(result: Result): string[] {
  const isMissed = result.kind === "fault" && "blockers" in result && blockersMarked(result, "true").length === 0;
  return isMissed ? [`${result.name}: ${result.why}`] : [];
}

function falseBlockers(result: Result): string[] {
  return blockersMarked(result, "false").map(({ file = "no place", line, text }) => {
    return `${result.name}: ${line === undefined ? file : `${file}:${line}`} — ${truncate(oneLine(text), 300)}`;
  });
}

function outdated(result: Result): string[] {
  return "outdated" in result && result.outdated ? [result.name] : [];
}

/** One entry for each cause, since a reviewer that cannot run fails every case in the same way. */
function ungraded(results: Result[]): string[] {
  const byCause = new Map<string, string[]>();
  for (const result of results) {
    if (!("ungraded" in result)) continue;
    const cause = oneLine(`${result.ungraded.cause}. ${result.ungraded.advice ?? ""}`);
    byCause.set(cause, [...(byCause.get(cause) ?? []), `  - ${result.name} (${result.id})`]);
  }
  return [...byCause].map(([cause, names]) => [cause, ...names].join("\n"));
}

function section(title: string, items: string[]): string {
  return items.length === 0 ? "" : [`${title}:`, ...items.map((item) => `- ${item}`)].join("\n");
}
