import {
  CannotGrade,
  createReport,
  decodeText,
  isInside,
  readStdin,
  readText,
  relativePath,
  showProgress,
  toUngraded,
  type Report,
} from "@jig/core/internal";
import { lintEntry, TOOL } from "../lint.ts";
import { proveEntry } from "../prove/prove.ts";
import { runEntry } from "../run/trial.ts";
import type { ProveOptions, RunReport } from "../types.ts";
import type { Task } from "./request.ts";

type EntriesTask = Extract<Task, { entries: string[] }>;
export type EntriesReport = Report & Partial<Pick<RunReport, "runs">>;

const STDIN = "<stdin>";

/** One report for all entries. They take turns, since their commands share a directory. */
export async function checkEntries(task: EntriesTask, options: ProveOptions): Promise<EntriesReport> {
  const reports: EntriesReport[] = [];
  for (const entry of new Set(task.entries)) {
    const failed = (error: unknown): Report => createReport(TOOL, { ungraded: [toUngraded(error)] });
    reports.push(await checkEntry(entry, task, options).catch(failed));
  }
  const total = (noun: string): number => reports.reduce((sum, { checked }) => sum + (checked[noun] ?? 0), 0);
  const report = createReport(TOOL, {
    checked: { files: total("files"), ...(task.kind !== "lint" && { commands: total("commands") }) },
    findings: reports.flatMap(({ findings }) => findings),
    ungraded: reports.flatMap(({ ungraded }) => ungraded),
  });
  return task.kind === "lint" ? report : { ...report, runs: reports.flatMap(({ runs = [] }) => runs) };
}

async function checkEntry(entry: string, task: EntriesTask, shared: ProveOptions): Promise<EntriesReport> {
  const cwd = process.cwd();
  const file = entry === "-" ? STDIN : (isInside(cwd, entry) && relativePath(cwd, entry)) || entry;
  const text = entry === "-" ? decodeText(await readStdin()) : readText(entry, file);
  if (text === undefined) throw new CannotGrade("UNREADABLE", "stdin is not text", "Pass UTF-8.", STDIN);
  const options = { ...shared, file };
  if (task.kind === "lint") return lintEntry(text, options);
  showProgress(`running the check of ${file}`);
  return task.kind === "prove" ? proveEntry(text, task.ref, options) : runEntry(text, options);
}
