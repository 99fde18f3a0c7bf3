// One short report: the verdict, what blocks, waivers, and then what was checked and what was not.
import { resolve } from "node:path";
import { isError, oneLine, placeOf, plural, printable, truncate, type View } from "@jig/core/internal";
import type { GateFinding, GateReport } from "./report.ts";

const MOST = { errors: 20, warnings: 10, lines: 6 };

export function gateView(report: GateReport, folder: string): View {
  return {
    root: resolve(folder),
    omissions: notChecked(report).map((message) => ({ code: "NOT_CHECKED", message })),
    text: () => gateText(report),
    summary: () => gateText(report, { errors: 5, warnings: 0, lines: 0 }),
  };
}

export function gateText(report: GateReport, most = MOST): string {
  const { findings, ungraded } = report;
  const warnings = findings.filter(({ severity, waived }) => severity !== "error" && !waived);
  return [
    verdictOf(report),
    ...(report.checked.files === 0
      ? ["Edit some code, switch to a branch, or compare with another commit: --base REF."]
      : []),
    ...section(
      "Blocks",
      some(findings.filter(isError), most.errors, (one) => [headline(one), ...details(one, most.lines)]),
    ),
    ...section(
      "Could not grade",
      ungraded.map(({ cause, advice = "" }) => oneLine(`- ${cause.replace(/\.$/, "")}. ${advice}`)),
    ),
    ...section(
      "Waived",
      findings.flatMap((one) =>
        one.waived ? [headline(one), oneLine(`by ${one.waived.by}: ${one.waived.reason}`).replace(/^/, "  ")] : [],
      ),
    ),
    ...section(
      "Warnings",
      some(warnings, most.warnings, (one) => [headline(one)]),
    ),
    ...section(
      "Checked",
      checked(report).map((line) => `- ${line}`),
    ),
    ...section("Not checked", report.checked.files === 0 ? [] : notChecked(report).map((line) => `- ${line}`)),
  ].join("\n");
}

/** For a hook. An agent is to mend these, so it is shown no id with which to waive one. */
export function findingsForAgent({ findings }: GateReport): string {
  return some(findings.filter(isError), MOST.errors, (one) => [`- ${describe(one)}`, ...details(one, MOST.lines)]).join(
    "\n",
  );
}

/** Formats that have no place for a finding's id or waiver get them in its message. */
export function withIdsInMessages(report: GateReport): GateReport {
  const findings = report.findings.map((one) => ({
    ...one,
    message: `${one.waived ? `Waived by ${one.waived.by}: ${one.waived.reason} — ` : ""}${one.message} [${one.tool} ${one.id}]`,
  }));
  return { ...report, findings };
}

function verdictOf({ status, findings, checked: counts, base, isEmpty, reused }: GateReport): string {
  const [errors, waived] = [findings.filter(isError).length, findings.filter((one) => one.waived).length];
  const verdict = isEmpty
    ? "nothing to check"
    : { clean: "pass", findings: `fail, ${plural(errors, "error")}`, ungraded: "no verdict" }[status];
  const since = /^[\da-f]{40,}$/.test(base.ref) ? base.ref.slice(0, 7) : base.ref;
  const again = reused ? "; unchanged since the last run, and --force runs it again" : "";
  return oneLine(
    `jig gate: ${verdict}${waived > 0 ? `, ${waived} waived` : ""} (${plural(counts.files ?? 0, "file")} changed since ${since}${again})`,
  );
}

function headline(finding: GateFinding): string {
  return `[${finding.id}] ${describe(finding)}`;
}

function describe(finding: GateFinding): string {
  const [first = ""] = linesOf(finding.message);
  return oneLine([placeOf(finding), finding.pass ?? finding.tool, `${finding.code}:`, truncate(first, 600)].join(" "));
}

function details(finding: GateFinding & { old?: string; new?: string }, most: number): string[] {
  return [
    ...linesOf(finding.message)
      .slice(1, most + 1)
      .map((line) => `  | ${truncate(line, 200)}`.trimEnd()),
    ...(finding.old === undefined || most === 0 ? [] : [`  was: ${oneLine(finding.old)}`]),
    ...(finding.new === undefined || most === 0 ? [] : [`  now: ${oneLine(finding.new)}`]),
    ...(finding.fix === undefined ? [] : [`  fix: ${oneLine(finding.fix)}`]),
  ];
}

function checked({ tools, reviews }: GateReport): string[] {
  const ran = tools.filter(({ status }) => status === "clean" || status === "findings");
  return [
    ...ran.map(({ tool, checked: counts }) => {
      const parts = Object.entries(counts)
        .filter(([, count]) => count > 0)
        .map(([noun, count]) => plural(count, noun.replace(/ies$/, "y").replace(/s$/, ""), noun));
      return `${tool}: ${parts.join(", ") || "only the diff"}`;
    }),
    ...reviews.map(
      ({ pass, coverage, reviewer, model }) =>
        `review ${pass}: ${[coverage, model ?? reviewer].filter(Boolean).join("; ")}`,
    ),
  ].map(oneLine);
}

function notChecked({ tools, omissions }: GateReport): string[] {
  return [
    ...tools.flatMap(({ tool, status, summary, omissions: own }) =>
      [
        ...(status === "skipped" ? [summary] : []),
        ...own.map(({ message }) => message.replace(/^not checked: /, "")),
      ].map((why) => `${tool}: ${why}`),
    ),
    ...omissions.map(({ message }) => message),
  ].map((line) => truncate(oneLine(line), 300));
}

function some(findings: readonly GateFinding[], most: number, show: (finding: GateFinding) => string[]): string[] {
  const rest = findings.length - most;
  return [
    ...findings.slice(0, most).flatMap(show),
    ...(rest > 0 ? [`… ${most > 0 ? `and ${rest} more` : rest}; --json has them all`] : []),
  ];
}

function section(title: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? ["", title, ...lines.map((line) => `  ${line}`)] : [];
}

function linesOf(text: string): string[] {
  return printable(text).split(/[\n\u2028\u2029]/);
}
