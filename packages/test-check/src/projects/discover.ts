import { posix } from "node:path";
import { CannotGrade, compareText, isForeignFolder, isTestData } from "@jig/core/internal";
import { COMMAND_FILE, isTestFile } from "../changed/roles.ts";
import { dialectOf } from "../reading/dialects/index.ts";
import { commandRunner, runnerOfCommand } from "../runners/command.ts";
import { ECOSYSTEMS, type Ecosystem } from "../runners/index.ts";
import type { Runner } from "../runners/runner.ts";
import { commandLineIn, wordsOf } from "./scripts.ts";
import { foldersWith, isWithin, ownerOf, type Tree } from "./tree.ts";

/** A folder whose tests one command runs. */
export interface Project {
  /** From the top of the repository, which is `.`. */
  path: string;
  runner: Runner;
  /** Absent for a command whose runner we do not know. */
  ecosystem?: Ecosystem;
  /** The words of `.jig/test-command`. */
  command?: string[];
  /** Its test files, without those of the projects inside it. */
  testFiles: string[];
  /** The projects inside it. Their tests are theirs to report. */
  nested: string[];
}

/** A sample's tests are not the project's. */
const SAMPLES = /(^|\/)(examples?|samples?|templates?|playgrounds?)\//;

/** Every project at or below `target`, or else the one around it. */
export function findProjects(tree: Tree, target: string): Project[] {
  const isOwn = (file: string): boolean => {
    const inner = isWithin(target, file) ? posix.relative(target, file) : file;
    return !isForeignFolder(inner) && !isTestData(inner) && !(SAMPLES.test(inner) && !isTestFile(file));
  };
  const own = { ...tree, files: tree.files.filter(isOwn) };
  const overrides = findOverrides(own, target);
  const isFree = (project: Project): boolean => !overrides.some(({ path }) => isWithin(path, project.path));
  const all = [...overrides, ...ECOSYSTEMS.flatMap((ecosystem) => projectsOf(ecosystem, own)).filter(isFree)];
  const below = all.filter(({ path }) => isWithin(target, path));
  const around = ownerOf(
    all.map(({ path }) => path),
    target,
  );
  const hasOwnTests = (project: Project): boolean =>
    project.command !== undefined || project.testFiles.some((file) => isWithin(target, file));
  const enclosing = all.filter(
    (project) => project.path === around && !below.includes(project) && (below.length === 0 || hasOwnTests(project)),
  );
  return [...enclosing, ...below].sort((a, b) => compareText(a.path, b.path));
}

export function noRunner(): CannotGrade {
  return new CannotGrade(
    "NO_RUNNER",
    "no test runner was found",
    `Add a test script, or name the command in ${COMMAND_FILE}.`,
  );
}

function findOverrides(tree: Tree, target: string): Project[] {
  // The target's own file counts even where git ignores it.
  const folders = [
    target,
    ...tree.files.filter((file) => posix.basename(file) === "test-command").map((file) => posix.join(file, "../..")),
  ];
  const projects = [...new Set(folders)].flatMap((path): Project[] => {
    const line = commandLineIn(tree.read(posix.join(path, COMMAND_FILE)));
    if (line === undefined) return [];
    const command = wordsOf(line);
    if (command.length === 0)
      throw new CannotGrade("BAD_OVERRIDE", `${COMMAND_FILE} has a quote that is not closed`, "Fix the line.");
    const runner = runnerOfCommand(command, tree, path) ?? commandRunner(command);
    const ecosystem = ECOSYSTEMS.find(({ runners }) => runners.includes(runner));
    return [
      {
        path,
        runner,
        ecosystem,
        command,
        nested: [],
        testFiles: tree.files.filter((file) => isWithin(path, file) && isTestFile(file)),
      },
    ];
  });
  return projects.filter((inner) => !projects.some((outer) => outer !== inner && isWithin(outer.path, inner.path)));
}

function projectsOf(ecosystem: Ecosystem, tree: Tree): Project[] {
  const mayHoldTests = (file: string): boolean =>
    dialectOf(file)?.name === ecosystem.language && (ecosystem.hasInlineTests || isTestFile(file));
  const tests = tree.files.filter(mayHoldTests);
  const marked = foldersWith(tree, ecosystem.manifests);
  const folders = [...new Set([...marked, ...(ecosystem.needsNoManifest ? ["."] : [])])];
  const projects: Project[] = [];
  // Innermost first, so that a folder with no runner of its own leaves its tests to the one around it.
  let left = tests;
  for (const path of folders.sort((a, b) => (b === "." ? 0 : b.length) - (a === "." ? 0 : a.length))) {
    const testFiles = left.filter((file) => isWithin(path, file));
    const nested = projects.map((project) => project.path).filter((inner) => isWithin(path, inner));
    const runner = ecosystem.detect({ tree, path, testFiles, nested });
    if (runner === undefined) continue;
    projects.push({ path, runner, ecosystem, testFiles, nested });
    left = left.filter((file) => !isWithin(path, file));
  }
  return projects;
}
