import { realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { CannotGrade, isFile, readText, relativePath } from "@jig/core/internal";
import { textField } from "../markdown/front-matter.ts";
import { sectionLines } from "../markdown/outline.ts";
import { decisionsFolder, findProject, type Project } from "../project/project.ts";
import { namesIn } from "./list.ts";
import { dissect } from "./slice.ts";

/** A decision record. */
export interface Decision {
  kind: "decision";
  /** `adr-0004` */
  id: string;
  /** Its title. */
  label: string;
  /** `0004` */
  number: string;
  file: string;
  text: string;
  /** `Accepted`, `Proposed`, `Superseded`, or whatever else it says. */
  status: string;
}

export const DECISION_FILE = /^adr-(\d+)(?:-.*)?\.md$/i;

/** Whether an argument is the path of a decision record, as opposed to that of a spec. */
export function isDecisionPath(path: string): boolean {
  return DECISION_FILE.test(basename(path));
}

/** The decision record at a path, or with a number such as `4` or `adr-0004`. */
export function selectDecision(name: string, cwd: string = process.cwd()): { project: Project; decision: Decision } {
  const path = resolve(cwd, name);
  const isPath = isDecisionPath(name) && isFile(path);
  const project = findProject(isPath ? dirname(path) : cwd);
  const decision = isPath
    ? readDecision(project, relativePath(project.root, join(realpathSync(dirname(path)), basename(path))))
    : findDecision(project, Number(/^(?:adr-)?(\d+)$/i.exec(name)?.[1]));
  if (decision) return { project, decision };
  const advice = `Give the path or the number of a file in ${decisionsFolder(project)}.`;
  throw new CannotGrade("NO_SUCH_DECISION", `there is no decision record "${name}"`, advice);
}

export function findDecision(project: Project, number: number): Decision | undefined {
  const folder = decisionsFolder(project);
  const name = namesIn(join(project.root, folder)).find((file) => Number(DECISION_FILE.exec(file)?.[1]) === number);
  return name === undefined ? undefined : readDecision(project, `${folder}/${name}`);
}

function readDecision({ root }: Project, file: string): Decision {
  const text = readText(join(root, file), file);
  const parts = dissect(text);
  const number = (DECISION_FILE.exec(basename(file))?.[1] ?? "").padStart(4, "0");
  const status = parts.matter?.fields.has("status")
    ? textField(parts.matter, "status")
    : statusInProse(sectionLines(parts, /^status$/i) ?? []);
  const id = `adr-${number}`;
  return {
    kind: "decision",
    id,
    label: parts.headings[0]?.title ?? id,
    number,
    file,
    text,
    status: status || "UNKNOWN",
  };
}

function statusInProse(lines: string[]): string {
  if (lines.some((line) => /^\W*Superseded by \[?ADR-\d/i.test(line))) return "Superseded";
  if (lines.some((line) => /^Accepted\b/.test(line))) return "Accepted";
  return lines.find((line) => line.trim() !== "")?.trim() ?? "";
}
