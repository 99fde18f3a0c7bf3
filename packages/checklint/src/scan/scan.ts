import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import {
  CannotGrade,
  compareText,
  createReport,
  errorCode,
  exclusionTest,
  findUpward,
  isDirectory,
  loadSettings,
  messageOf,
  readText,
  toUngraded,
  type Finding,
  type Ungraded,
} from "@jig/core";
import { findEntries } from "../entry/slices.ts";
import { lintChecks, TOOL } from "../lint.ts";
import type { CheckLine, ScanOptions, ScanReport } from "../types.ts";
import { sniff } from "./sniff.ts";
import { walk } from "./walk.ts";

/** Lints every CHECK line below a folder. It executes nothing. Paths in the report are relative to that folder. */
export async function scanFolder(folder: string, options: ScanOptions = {}): Promise<ScanReport> {
  const root = resolve(folder);
  if (!isDirectory(root)) {
    const reason = existsSync(root) ? "it is not a folder" : "no such folder";
    throw new CannotGrade("UNREADABLE", `cannot scan ${folder}: ${reason}`, "Check the path.", folder);
  }
  const { cwd = projectOf(root), isExcluded = await exclusionTest(await loadSettings(root), root) } = options;
  const scan = { withCheck: 0, clean: 0, faulty: 0, skipped: 0 };
  const findings: Finding[] = [];
  const ungraded: Ungraded[] = [];
  let files = 0;

  for (const found of walk(root, isExcluded)) {
    const file = found.path;
    let entries: CheckLine[][] | undefined;
    try {
      if (found.kind === "unreadable") throw found.error;
      if (found.kind === "file") entries = readEntries(`${root}/${file}`, file);
    } catch (error) {
      ungraded.push(unreadable(file, error));
      continue;
    }
    if (entries === undefined) scan.skipped++;
    else files++;
    if (!entries?.length) continue;

    const results = await Promise.all(entries.map((checks) => lintChecks(checks, { ...options, cwd, file })));
    const [own, notGraded] = [results.flatMap((part) => part.findings), results.flatMap((part) => part.ungraded)];
    scan.withCheck++;
    if (own.some(({ severity }) => severity === "error")) scan.faulty++;
    else if (notGraded.length === 0) scan.clean++;
    for (const finding of own) findings.push(finding);
    ungraded.push(...notGraded);
  }
  ungraded.sort((a, b) => compareText(a.file ?? "", b.file ?? ""));
  return { ...createReport(TOOL, { checked: { files }, findings, ungraded }), scan };
}

/** Undefined for a binary file. */
function readEntries(path: string, shownAs: string): CheckLine[][] | undefined {
  const kind = sniff(path);
  if (kind === "binary") return undefined;
  return kind === "no-label" ? [] : findEntries(readText(path, shownAs));
}

/** The lines of `docs/specs` are meant to run at the top of their project. */
function projectOf(folder: string): string {
  const isTop = (candidate: string): boolean =>
    ["package.json", ".git"].some((name) => existsSync(join(candidate, name)));
  return findUpward(folder, isTop) ?? folder;
}

function unreadable(file: string, error: unknown): Ungraded {
  if (error instanceof CannotGrade) return toUngraded(error);
  const reason = errorCode(error) === "EACCES" ? "permission denied" : messageOf(error);
  const advice = "Make it readable, or list it under `exclude` in .jig/config.yaml.";
  return { code: "UNREADABLE", cause: `cannot read ${file}: ${reason}`, advice, file };
}
