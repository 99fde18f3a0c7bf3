import {
  describeFinding,
  isError,
  oneLine,
  placeOf,
  plural,
  present,
  type Format,
  type Output,
  type Report,
} from "@jig/core/internal";
import type { ReviewAllReport } from "../run/all.ts";
import type { CheckReport } from "../run/check.ts";
import type { PassResult, ReviewReport, ReviewReportFinding } from "../run/report.ts";
import { describeReviewer, describeVerdict, findingsOf, remarkOn } from "./describe.ts";
import { writeJobSummary } from "./job-summary.ts";

export function showReview(report: ReviewReport, format: Format): Output {
  return show(report, [report], format, [], []);
}

export function showAll(report: ReviewAllReport, format: Format): Output {
  const { status, reviews, notices } = report;
  return show(report, reviews, format, notices, reviews.length > 0 || status === "clean" ? [describeAll(report)] : []);
}

function describeAll({ target, stage, status, reviews, findings, ungraded }: ReviewAllReport): string {
  const head = `review all: ${target ?? "the change"}`;
  if (reviews.length + ungraded.length === 0) {
    return stage === undefined
      ? `${head} is closed, so nothing was reviewed. To review it for a state, name that state with --stage`
      : `${head} needs no review to become ${stage}`;
  }
  const count = plural(reviews.length, "pass", "passes");
  const blocking = [...new Set(findings.filter(isError).map(({ pass }) => pass))];
  if (status === "ungraded") return `${head} is not fully reviewed: ${count} got a verdict, and the rest got none`;
  const outcome = blocking.length > 0 ? `is held by ${blocking.join(", ")}` : "none blocks";
  return `${head} has ${count} reviewed${stage === undefined ? "" : ` for ${stage}`}, and ${outcome}`;
}

export function showCheck({ root, ...report }: CheckReport, format: Format): Output {
  const { target, stage, passes, findings, status } = report;
  const outcome =
    passes.length === 0 ? "needs no pass for" : status === "clean" ? "has the evidence for" : "is not ready for";
  const lines = [
    oneLine(`review: ${target} ${outcome} ${stage} (checked ${plural(passes.length, "pass", "passes")})`),
    ...passes.map(({ pass, state }) => `  ${pass}: ${state}`),
    ...findings.flatMap((finding) => [
      describeFinding(finding),
      ...(finding.fix ? [`  fix: ${oneLine(finding.fix)}`] : []),
    ]),
  ];
  return present(report, format, { root, text: () => lines.join("\n") });
}

function show(
  { root, ...report }: Report<ReviewReportFinding> & { root: string },
  results: readonly PassResult[],
  format: Format,
  notices: readonly string[],
  ending: readonly string[],
): Output {
  const { findings, ungraded } = report;
  if (format === "github") writeJobSummary(results, findings, ungraded);
  const blocks = results.map((result) => passLines(result, findingsOf(result, findings)).join("\n"));
  const text = [...notices.map((notice) => oneLine(`note: ${notice}`)), ...blocks, ...ending.map(oneLine)].join("\n\n");
  // Formats that have no place for a finding's id or remark get them in its message.
  const withIds = findings.map((finding) => ({
    ...finding,
    message: `${finding.message}${remarkOn(finding)} [${[finding.pass, finding.id].join(" ").trim()}]`,
  }));
  const output = present(format === "json" ? report : { ...report, findings: withIds }, format, {
    root,
    text: () => text,
  });
  if (format === "text") return output;
  const notes = [...notices, ...results.flatMap((result) => result.notices)].map((notice) =>
    oneLine(`review: ${notice}`),
  );
  // Nor have they a place for the verdict, the reviewer and the cost.
  const headlines = format === "json" ? [] : results.map((result) => headline(result, findingsOf(result, findings)));
  return { ...output, stderr: [...new Set(notes), ...headlines, output.stderr].filter(Boolean).join("\n") };
}

function passLines(result: PassResult, findings: readonly ReviewReportFinding[]): string[] {
  const { pass, reasoning, earlier, notices, evidence, reused } = result;
  const tagged = (code: string): string[] => findings.filter((finding) => finding.code === code).map(findingLine);
  const details = [
    reasoning,
    ...tagged("BLOCKER"),
    ...tagged("NIT"),
    ...(reused ? [] : earlier).map(({ id, outcome, reason }) => `earlier blocker ${id}: ${outcome}. ${reason}`),
    ...notices.map((notice) => `note: ${notice}`),
    nextStep(result, findings),
  ];
  return [
    headline(result, findings),
    ...details.filter(Boolean).map((line) => `  ${oneLine(line)}`),
    oneLine(reused ? `unchanged since ${evidence}; --force asks again` : `recorded ${pass} verdict → ${evidence}`),
  ];
}

function headline(result: PassResult, findings: readonly ReviewReportFinding[]): string {
  return oneLine(`review ${result.pass}: ${describeVerdict(result, findings)} (${describeReviewer(result)})`);
}

function findingLine(finding: ReviewReportFinding): string {
  const what = [placeOf(finding), finding.message].filter(Boolean).join(" — ");
  return `[${finding.code.toLowerCase()}] ${finding.id} ${what}${remarkOn(finding)}`;
}

/** A decision has no gate, and so no waivers. */
function nextStep({ target }: PassResult, findings: readonly ReviewReportFinding[]): string {
  const blockers = findings.filter(({ code }) => code === "BLOCKER");
  if (blockers.length === 0 || target?.startsWith("adr-")) return "";
  if (blockers.every(({ waived }) => waived)) return "next: every blocker is waived, so this pass clears the gate";
  if (target === undefined) return "next: mend each blocker and review again";
  return "next: mend each blocker and review again, or dispute one with `workflow waive ID --reason TEXT`";
}
