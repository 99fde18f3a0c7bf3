import { realpathSync } from "node:fs";
import { join } from "node:path";
import {
  CannotGrade,
  exclusionTest,
  isDirectory,
  listFiles,
  listOtherCheckouts,
  type LoadedSettings,
} from "@jig/core/internal";
import { below, type Scope } from "./scope.ts";

/** The target of a command. Paths are relative to `root`, with `/`. */
export interface Tree {
  root: string;
  /** The files that git does not ignore, and that the settings do not exclude. */
  files: string[];
  excluded: string[];
  /** The folders below the root that have their own `.git`. */
  checkouts: string[];
  isExcluded: (path: string) => boolean;
  /** Texts that stand in for `.jig/lint-command` files, by the project's folder. An empty one means that there is none. */
  lintCommands?: ReadonlyMap<string, string>;
}

/** Tools report real paths, so the target's must be one too. */
export function resolveTarget(target: string): string {
  if (isDirectory(target)) return realpathSync(target);
  throw new CannotGrade("NOT_A_FOLDER", `${target} is not a folder`, "Name the project's folder.");
}

export async function readTree(root: string, settings: LoadedSettings): Promise<Tree> {
  const [listed, isExcluded] = await Promise.all([listFiles(root), exclusionTest(settings, root)]);
  const tree: Tree = { root, files: [], excluded: [], checkouts: listOtherCheckouts(root), isExcluded };
  for (const file of listed) (isExcluded(file) ? tree.excluded : tree.files).push(file);
  return tree;
}

/** The folder at `path`, less other checkouts and the folders of `neighbours` below it. */
export function scopeOf(tree: Tree, path: string, neighbours: string[], sources?: RegExp): Scope {
  const within = (paths: string[]): string[] => paths.flatMap((other) => below(path, other) ?? []);
  const root = join(tree.root, path);
  const nested = within([...neighbours, ...tree.checkouts]);
  const isNested = (file: string): boolean => nested.some((folder) => below(folder, file) !== undefined);
  const all = within(tree.files);
  const files = all.filter((file) => !isNested(file));
  return {
    root,
    files,
    sources: files.filter((file) => sources?.test(file)),
    others: [
      ...all.filter(isNested),
      ...within([...tree.excluded, ...tree.checkouts.map((folder) => `${folder}/.git`)]),
    ],
    nested,
    owns: (file) => !isNested(file) && !tree.isExcluded(join(root, file)),
  };
}
