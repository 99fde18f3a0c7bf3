import { describeUngraded, oneLine, plural, SUMMARY_BYTES, truncate, type View } from "@jig/core/internal";
import { TOOL, type HealthReport, type ProjectResult } from "../report.ts";
import { blockingEntries } from "./blocking-lines.ts";
import { describeChecked, findingsByProject, hasManyProjects, linterEntry, type Entry } from "./linter-lines.ts";
import { omissionsOf, uncheckedLines } from "./omissions.ts";
import { probeEntries } from "./probe-lines.ts";

/** How much of a report is shown. */
interface Room {
  projects: number;
  linterDetails: number;
  probeDetails: number;
  lineBytes: number;
}

/** The first that fits is used: details go first, then the projects that matter least, and never a probe's line. */
const ROOMS: Room[] = [
  { projects: Infinity, linterDetails: 6, probeDetails: 3, lineBytes: 400 },
  { projects: Infinity, linterDetails: 4, probeDetails: 2, lineBytes: 300 },
  { projects: Infinity, linterDetails: 2, probeDetails: 1, lineBytes: 300 },
  { projects: Infinity, linterDetails: 0, probeDetails: 1, lineBytes: 260 },
  ...[20, 12, 8, 5].map((projects) => ({ projects, linterDetails: 0, probeDetails: 1, lineBytes: 260 })),
  ...[3, 1].map((projects) => ({ projects, linterDetails: 0, probeDetails: 0, lineBytes: 160 })),
];

/** For core's `present`. `root` is the checked folder, so that annotations can name files from the working directory. */
export function healthView(report: HealthReport, root?: string): View {
  const summary = (): string => summarize(report);
  return { text: summary, summary, root, omissions: omissionsOf(report) };
}

/** All that was graded. Core's summary format puts what was not in front of it. */
function summarize(report: HealthReport): string {
  if (report.findings.length === 0 && report.projects.every(({ status }) => status === "ungraded")) return "";
  const taken = report.ungraded.slice(0, 2).map((entry) => `${truncate(describeUngraded(TOOL, entry), 300)}\n`);
  const budget = SUMMARY_BYTES - Buffer.byteLength(taken.join("")) - 2;
  const [linters, probes] = [linterEntries(report), [...blockingEntries(report), ...probeEntries(report)]];
  let text = "";
  for (const room of ROOMS) {
    text = layOut(report, linters, probes, room);
    if (Buffer.byteLength(text) <= budget) break;
  }
  return text;
}

function layOut(report: HealthReport, linters: Entry[], probes: Entry[], room: Room): string {
  const lines = ([headline = "", ...details]: Entry, most: number): string[] => [
    truncate(oneLine(headline), room.lineBytes),
    ...details.slice(0, most).map((detail) => `  ${truncate(oneLine(detail), room.lineBytes)}`),
  ];
  const hidden = linters.length - room.projects;
  return [
    ...(hasManyProjects(report) && Object.keys(report.checked).length > 0 ? [overview(report)] : []),
    ...linters.slice(0, room.projects).flatMap((entry) => lines(entry, room.linterDetails)),
    ...(hidden > 0 ? [`not shown: ${plural(hidden, "more project")}; --format json has them all`] : []),
    ...[...probes, ...notes(report)].flatMap((entry) => lines(entry, room.probeDetails)),
  ].join("\n");
}

/** Worst first, so that what is cut is what matters least. */
function linterEntries(report: HealthReport): Entry[] {
  const own = findingsByProject(report);
  const isSkipped = ({ status }: ProjectResult): number => Number(status === "skipped");
  return report.projects
    .filter(({ status }) => status !== "ungraded")
    .sort((a, b) => b.errors - a.errors || b.warnings - a.warnings || isSkipped(a) - isSkipped(b))
    .map((project) => linterEntry(project, own(project), hasManyProjects(report)));
}

function overview({ projects, checked: { projects: graded, ...checked }, base }: HealthReport): string {
  const sum = (key: "errors" | "warnings" | "old"): number => projects.reduce((all, one) => all + (one[key] ?? 0), 0);
  const counted = (["findings", "ungraded", "skipped"] as const).flatMap((wanted) => {
    const count = projects.filter(({ status }) => status === wanted).length;
    return count === 0
      ? []
      : [`, ${count} ${{ findings: "failing", ungraded: "not graded", skipped: "skipped" }[wanted]}`];
  });
  const totals = `${sum("errors")} error(s), ${sum("warnings")} warning(s)${base ? `, ${sum("old")} old` : ""}`;
  return `projects: ${projects.length}${counted.join("")}; ${totals} in ${describeChecked(checked)}`;
}

function notes(report: HealthReport): Entry[] {
  const { base } = report;
  return [
    ...uncheckedLines(report).map((line) => [line]),
    ...(base ? [[`base: ${base.ref} (${base.commit.slice(0, 7)})`]] : []),
  ];
}
