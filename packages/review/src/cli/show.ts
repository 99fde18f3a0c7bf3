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
import { nextLine } from "@jig/workflow/internal";
import type { ReviewAllReport } from "../run/all.ts";
import type { CheckReport } from "../run/check.ts";
import type { PassResult, ReviewReport, ReviewReportFinding } from "../run/report.ts";
import { describeReviewer, describeVerdict, findingsOf, remarkOn } from "./describe.ts";
import { writeJobSummary } from "./job-summary.ts";
import { nextStepAfter } from "./next-step.ts";

/** The flags that shape the output. */
interface Shown {
  format: Format;
  base?: string;
  out?: string;
}

export async function showReview(report: ReviewReport, shown: Shown): Promise<Output> {
  return show(report, [report], shown.format, [], await closingLine(report, shown));
}

export async function showAll(report: ReviewAllReport, shown: Shown): Promise<Output> {
  const { status, reviews, notices } = report;
  const total = reviews.length > 0 || status === "clean" ? ["", describeAll(report)] : [];
  return show(report, reviews, shown.format, notices, [...total, ...(await closingLine(report, shown))]);
}

async function closingLine(report: ReviewReport | ReviewAllReport | CheckReport, shown: Shown): Promise<string[]> {
  return shown.format === "text" ? nextLine(await nextStepAfter(report, shown)) : [];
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

export async function showCheck(checked: CheckReport, shown: Shown): Promise<Output> {
  const { root, ...report } = checked;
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
    ...(await closingLine(checked, shown)),
  ];
  return present(report, shown.format, { root, text: () => lines.join("\n") });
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
  const body = [...notices.map((notice) => oneLine(`note: ${notice}`)), ...blocks].join("\n\n");
  const text = [body, ...ending.map(oneLine)].join("\n").trimStart();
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
    waiverNote(findings),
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

function waiverNote(findings: readonly ReviewReportFinding[]): string {
  const blockers = findings.filter(({ code }) => code === "BLOCKER");
  const areAllWaived = blockers.length > 0 && blockers.every(({ waived }) => waived);
  return areAllWaived ? "note: Every blocker is waived, so this pass clears the gate." : "";
}
