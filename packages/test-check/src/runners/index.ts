import { posix } from "node:path";
import { isMapping } from "@jig/core/internal";
import { readManifest } from "../projects/manifests.ts";
import { stepsOf } from "../projects/scripts.ts";
import { foldersWith, isWithin, type Tree } from "../projects/tree.ts";
import type { Dialect } from "../reading/dialect.ts";
import { cargo } from "./cargo.ts";
import { goTest } from "./go.ts";
import { jest, mocha, nodeTest, vitest } from "./node.ts";
import { pytest, unittest } from "./python.ts";
import type { Runner } from "./runner.ts";

/** A folder that may be a project. */
export interface Candidate {
  tree: Tree;
  path: string;
  /** Its test files that no project inside it runs. */
  testFiles: string[];
  nested: string[];
}

export interface Ecosystem {
  language: Dialect["name"];
  /** The files that mark a project's folder. */
  manifests: RegExp;
  /** Test files at the top make a project by themselves. */
  needsNoManifest?: boolean;
  /** Any source file may hold tests. */
  hasInlineTests?: boolean;
  runners: Runner[];
  detect: (candidate: Candidate) => Runner | undefined;
}

const NODE_RUNNERS = [vitest, jest, mocha, nodeTest];

/** A script that only starts those of a workspace's packages. */
const DELEGATES =
  /\b(turbo|nx|lerna)\b|\bpnpm (-r|--recursive|--filter)|--workspaces?\b| -ws\b|workspaces (foreach|run)/;

export const ECOSYSTEMS: readonly Ecosystem[] = [
  {
    language: "javascript",
    manifests: /^package\.json$/,
    needsNoManifest: true,
    runners: NODE_RUNNERS,
    detect: detectNode,
  },
  {
    language: "python",
    manifests: /^(pyproject\.toml|setup\.(py|cfg)|pytest\.ini|tox\.ini|requirements\.txt)$/,
    needsNoManifest: true,
    runners: [pytest, unittest],
    detect: detectPython,
  },
  {
    language: "go",
    manifests: /^go\.mod$/,
    runners: [goTest],
    detect: ({ testFiles }) => (testFiles.length > 0 ? goTest : undefined),
  },
  { language: "rust", manifests: /^Cargo\.toml$/, hasInlineTests: true, runners: [cargo], detect: detectCargo },
];

function detectNode({ tree, path, testFiles, nested }: Candidate): Runner | undefined {
  const { scripts, dependencies, devDependencies } = readManifest(tree.read(posix.join(path, "package.json")));
  const script = stepsOf(scripts, "test").join("\n");
  const named = NODE_RUNNERS.find(({ mention }) => mention.test(script));
  if (named) return testFiles.length > 0 || nested.length === 0 ? named : undefined;
  if (testFiles.length === 0 || (DELEGATES.test(script) && nested.length > 0)) return undefined;
  const installed = NODE_RUNNERS.find(({ name }) =>
    [dependencies, devDependencies].some((list) => isMapping(list) && name in list),
  );
  // With no script of its own, a workspace's package is run by the one around it.
  const isRunFromAbove =
    script === "" &&
    path !== "." &&
    NODE_RUNNERS.some(({ mention }) =>
      mention.test(stepsOf(readManifest(tree.read("package.json")).scripts, "test").join("\n")),
    );
  if (isRunFromAbove) return undefined;
  return (
    installed ??
    (testFiles.slice(0, 20).some((file) => /["']node:test["']/.test(tree.read(file))) ? nodeTest : undefined)
  );
}

function detectPython({ tree, path, testFiles }: Candidate): Runner | undefined {
  const tests = testFiles.slice(0, 50).map(tree.read);
  if (!tests.some((text) => /\bdef test|\bimport unittest\b/.test(text))) return undefined;
  const settings = tree.files.filter(
    (file) =>
      [path, "."].includes(posix.dirname(file)) && /(\.toml|\.cfg|\.ini|requirements.*\.txt|setup\.py)$/.test(file),
  );
  const isNamed = settings.some((file) => file.includes("pytest") || /\bpytest\b/.test(tree.read(file)));
  const hasConftest = tree.files.some((file) => isWithin(path, file) && posix.basename(file) === "conftest.py");
  const needsPytest = tests.some((text) => /^(import pytest|from pytest |(async )?def test)/m.test(text));
  return isNamed || hasConftest || needsPytest || !tests.some((text) => /unittest|TestCase/.test(text))
    ? pytest
    : unittest;
}

/** A workspace's members are run with it. */
function detectCargo({ tree, path, testFiles }: Candidate): Runner | undefined {
  const isWorkspace = (folder: string): boolean =>
    /^\[workspace[\].]/m.test(tree.read(posix.join(folder, "Cargo.toml")));
  const outer = foldersWith(tree, /^Cargo\.toml$/).filter((folder) => folder !== path && isWithin(folder, path));
  if (outer.some(isWorkspace) && !isWorkspace(path)) return undefined;
  return testFiles.some((file) => /#\[(\w+::)*(rs)?test\b|\/\/[/!] ```/.test(tree.read(file))) ? cargo : undefined;
}
