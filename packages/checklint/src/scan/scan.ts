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
  toUngraded,
  type Finding,
  type Ungraded,
} from "@jig/core/internal";
import { findEntries } from "../entry/slices.ts";
import { lintChecks, TOOL } from "../lint.ts";
import type { ScanOptions, ScanReport } from "../types.ts";
import { readIfLabelled } from "./read.ts";
import { walk } from "./walk.ts";

export async function scanFolder(folder: string, options: ScanOptions): Promise<ScanReport> {
  const root = resolve(folder);
  if (!isDirectory(root)) {
    const reason = existsSync(root) ? "it is not a folder" : "no such folder";
    throw new CannotGrade("UNREADABLE", `cannot scan ${folder}: ${reason}`, "Check the path.", folder);
  }
  const {
    shell,
    strict,
    cwd = projectOf(root),
    isExcluded = await exclusionTest(await loadSettings(root), root),
  } = options;
  const scan = { withCheck: 0, clean: 0, faulty: 0, skipped: 0 };
  const findings: Finding[] = [];
  const ungraded: Ungraded[] = [];
  let files = 0;

  for (const found of walk(root, isExcluded)) {
    const file = found.path;
    let text: string | undefined;
    try {
      if (found.kind === "unreadable") throw found.error;
      if (found.kind === "file") text = readIfLabelled(`${root}/${file}`, file);
    } catch (error) {
      ungraded.push(unreadable(file, error));
      continue;
    }
    if (text === undefined) scan.skipped++;
    else files++;
    const entries = text ? findEntries(text) : [];
    if (entries.length === 0) continue;

    const results = entries.map((checks) => lintChecks(checks, { shell, strict, cwd, file }));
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
