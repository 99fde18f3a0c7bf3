import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { CannotGrade, relativePath, toUngraded, type Ungraded } from "@jig/core/internal";
import { assemble, openPlace, type Place, type TestOptions } from "../place.ts";
import { findProjects, noRunner, type Project } from "../projects/discover.ts";
import { isWithin, readTree } from "../projects/tree.ts";
import type { ProjectResult, TestFinding, TestReport } from "../report.ts";
import type { TestResult } from "../runners/runner.ts";
import { runInTree, watchTree } from "./in-tree.ts";
import { countResults, describeFailure, whyNoneRan, withStatus } from "./verdict.ts";

export interface RunOptions extends TestOptions {
  /** Only the tests in this file or folder. */
  testPath?: string;
  /** Only this test: `path::name`, or a name alone. */
  test?: string;
}

/** What the user asked to run. */
interface Selection {
  /** From the top of the repository. */
  path: string;
  name?: string;
  typed?: string;
}

/** The runner of each project at or below a folder. Throws CannotGrade where there is none. */
export async function detectRunners(folder: string): Promise<{ path: string; runner: string }[]> {
  const { top, target, isExcluded } = await openPlace(folder);
  const projects = findProjects(await readTree(top, isExcluded), target);
  if (projects.length === 0) throw noRunner();
  return projects.map(({ path, runner }) => ({ path: posix.relative(target, path) || ".", runner: runner.name }));
}

/** Runs a folder's tests. It is clean only if one passed and none failed. */
export async function runTests(folder: string, options: RunOptions = {}): Promise<TestReport> {
  const place = await openPlace(folder, options);
  const selection = readSelection(place, options);
  const [tree, writtenSince] = await Promise.all([readTree(place.top, place.isExcluded), watchTree(place.top)]);
  const all = findProjects(tree, place.target);
  if (all.length === 0) throw noRunner();
  const holdsSelection = (project: Project): boolean =>
    isWithin(selection.path, project.path) ||
    project.command !== undefined ||
    project.testFiles.some((file) => isWithin(selection.path, file));
  const projects: ProjectResult[] = [];
  const findings: TestFinding[] = [];
  const [broken, empty]: [Ungraded[], Ungraded[]] = [[], []];
  for (const project of all.filter(holdsSelection)) {
    options.onProgress?.(`running ${project.runner.name} in ${project.path}`);
    const files = isWithin(selection.path, project.path)
      ? undefined
      : project.testFiles.filter((file) => isWithin(selection.path, file));
    try {
      const suite = await runInTree({
        project,
        tree,
        original: tree.top,
        files,
        name: selection.name,
        selector: selection.typed,
        timeoutMs: place.timeoutMs,
      });
      const results = project.ecosystem
        ? suite.results.filter((result) => isSelected(result, selection))
        : suite.results;
      projects.push(countResults(project, results));
      findings.push(...withStatus(results, "failed").map((result) => describeFailure(result)));
      if (results.every(({ status }) => status === "skipped"))
        empty.push(whyNoneRan(project, { ...suite, results }, selection.typed));
    } catch (error) {
      broken.push(toUngraded(error));
    }
  }
  // A selector need only match in one project.
  const hasMatch = selection.typed !== undefined && projects.some(({ passed, failed }) => passed + failed > 0);
  const ungraded =
    projects.length + broken.length === 0 ? [toUngraded(noMatch(selection))] : [...broken, ...(hasMatch ? [] : empty)];
  const omissions = all
    .filter(({ ecosystem }) => !ecosystem)
    .map(({ runner }) => ({
      code: "UNKNOWN_RUNNER",
      message: `individual tests of ${runner.name}: jig can only read that runner's exit code`,
    }));
  return assemble(place, { projects, findings: [...findings, ...(await writtenSince())], ungraded, omissions });
}

function readSelection({ root, top, target }: Place, { test, testPath }: RunOptions): Selection {
  const [first = "", ...rest] = test?.split("::") ?? [];
  const hasPath =
    test !== undefined && (/\.(\w?[jt]sx?|py|go|rs)$/.test(first) || (first !== "" && existsSync(join(root, first))));
  const path = hasPath ? first : testPath;
  const name = hasPath ? rest.join("::") || undefined : test;
  const typed = test ?? testPath;
  return {
    path: path === undefined ? target : relativePath(top, posix.isAbsolute(path) ? path : join(root, path)) || ".",
    name,
    typed,
  };
}

/** A name may be a test's own, its whole one, or that of a group or of a test with parameters. */
function isSelected({ file, titles, status }: TestResult, { path, name }: Selection): boolean {
  // A file that does not load, in a compiled package any file, keeps the selected test from running.
  if (titles.length === 0) return status === "failed" && (isWithin(path, file) || !/\.(\w?[jt]sx?|py)$/.test(file));
  if (!isWithin(path, file) || name === undefined) return isWithin(path, file);
  const squeeze = (text: string): string => text.replace(/::| > |[ ./]/g, " ");
  const wanted = squeeze(name);
  return titles.some((_, from) =>
    titles.some(
      (_, to) =>
        from <= to &&
        [titles, titles.map((title) => title.replace(/\[.*\]$/s, ""))].some(
          (all) => squeeze(all.slice(from, to + 1).join(" ")) === wanted,
        ),
    ),
  );
}

function noMatch({ typed, path }: Selection): CannotGrade {
  return new CannotGrade("NO_TESTS_RAN", `no test matches ${typed ?? path}`, "A selector is path::name.");
}
