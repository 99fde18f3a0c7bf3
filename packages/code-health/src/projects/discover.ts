import { existsSync } from "node:fs";
import { join } from "node:path";
import { findGitRoot, foldersOf, isFile, isForeignFolder, isTestData } from "@jig/core/internal";
import { ECOSYSTEMS } from "../ecosystems/index.ts";
import { commandIn, OVERRIDE_FILE, readOverride } from "../override/read.ts";
import { pathsUpward } from "./upward.ts";
import type { Ecosystem } from "../table.ts";
import { below } from "./scope.ts";
import type { Tree } from "./tree.ts";

/** A folder that is the root of a project. */
export type Root =
  { path: string; ecosystem: Ecosystem; isLoose?: boolean; isEnclosing?: boolean } | { path: string; command: string };

/** Every project at or below the target. An override answers for all that is below it. */
export function findRoots(tree: Tree): Root[] {
  const candidates = tree.files.filter((file) => !isForeignFolder(file) && !isTestData(file));
  const overrides = outermost(findOverrides(tree, candidates));
  const files = candidates.filter((file) => !overrides.some(({ path }) => below(path, file)));
  if (overrides[0]?.path === ".") return overrides;
  const roots = [...overrides, ...ECOSYSTEMS.flatMap((ecosystem) => rootsOf(ecosystem, tree, files))];
  return [...roots, ...enclosingProjects(tree, files, roots)];
}

/** A folder of source files in a larger project, such as a library of an Nx workspace, has no manifest of its own. */
function enclosingProjects({ root }: Tree, files: string[], roots: Root[]): Root[] {
  if (findGitRoot(root) === undefined) return [];
  const hasStraySources = (ecosystem: Ecosystem): boolean => {
    const own = new Set(roots.filter((one) => ecosystemName(one) === ecosystem.name).map(({ path }) => path));
    const isCovered = (file: string): boolean => [".", ...foldersOf(file)].some((folder) => own.has(folder));
    return files.some((file) => ecosystem.sources.test(file) && !isCovered(file));
  };
  return ECOSYSTEMS.filter(
    (ecosystem) =>
      ecosystem.lintsAnyFolder && hasStraySources(ecosystem) && pathsUpward(root, [ecosystem.manifest]).some(isFile),
  ).map((ecosystem) => ({ path: ".", ecosystem, isEnclosing: true }));
}

function findOverrides(tree: Tree, files: string[]): Root[] {
  const folders = new Set([...foldersWith(OVERRIDE_FILE, tree, files), ...(tree.lintCommands?.keys() ?? [])]);
  return [...folders].sort().flatMap((path) => {
    const given = tree.lintCommands?.get(path);
    const command = given === undefined ? readOverride(tree.root, path) : commandIn(given);
    return command === undefined ? [] : [{ path, command }];
  });
}

function rootsOf(ecosystem: Ecosystem, tree: Tree, files: string[]): Root[] {
  const paths = foldersWith(ecosystem.manifest, tree, files);
  const isPartOfOuter = (inner: string): boolean =>
    paths.some((outer) => below(outer, inner) && !ecosystem.stopsAt?.(join(tree.root, outer), join(tree.root, inner)));
  const roots = paths.filter((path) => !(ecosystem.buildsAsOne && isPartOfOuter(path)));
  const known = new Set(paths);
  const isLoose = (file: string): boolean =>
    ecosystem.sources.test(file) && !foldersOf(file).some((folder) => known.has(folder));
  const hasLoose = ecosystem.allowsLooseSources && !known.has(".") && files.some(isLoose);
  return [
    ...(hasLoose ? [{ path: ".", ecosystem, isLoose: true }] : []),
    ...roots.map((path) => ({ path, ecosystem })),
  ];
}

/** The target's own file counts even where git ignores it. */
function foldersWith(name: string, tree: Tree, files: string[]): string[] {
  const inner = files.filter((file) => file.endsWith(`/${name}`)).map((file) => file.slice(0, -name.length - 1));
  return existsSync(join(tree.root, name)) ? [".", ...inner] : inner;
}

function outermost(roots: Root[]): Root[] {
  return roots.filter((inner) => !roots.some((outer) => below(outer.path, inner.path)));
}

export function ecosystemName(root: Root): string {
  return "ecosystem" in root ? root.ecosystem.name : "override";
}
