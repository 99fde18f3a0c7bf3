import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { globMatcher } from "../files/globs.ts";
import { findUpward, isInside, relativePath } from "../files/paths.ts";
import { readText, textOf } from "../files/read.ts";
import { findGitRoot } from "../git/git.ts";
import { readThroughLinks } from "../git/objects.ts";
import type { Settings } from "./types.ts";

export const SETTINGS_FILE = ".jig/config.yaml";

export interface LoadedSettings {
  /** The folder that holds `.jig/`. Globs in the settings start there. */
  root: string;
  settings: Settings;
}

/** The nearest settings file at or above a folder, within its repository. Without one, nothing is set. */
export async function loadSettings(folder: string): Promise<LoadedSettings> {
  const hasSettings = (candidate: string): boolean => existsSync(join(candidate, SETTINGS_FILE));
  const root = findUpward(folder, (candidate) => hasSettings(candidate) || existsSync(join(candidate, ".git")));
  if (root === undefined || !hasSettings(root)) return { root: root ?? resolve(folder), settings: {} };
  return { root, settings: await parseSettings(readText(join(root, SETTINGS_FILE), SETTINGS_FILE)) };
}

/** The same as they were at a commit. `name` is what messages call that commit. */
export async function loadSettingsAt(
  folder: string,
  commit: string,
  name = commit.slice(0, 7),
): Promise<LoadedSettings> {
  const top = findGitRoot(folder) ?? folder;
  for (let root = resolve(folder); ; root = dirname(root)) {
    const bytes = await readThroughLinks(top, commit, relativePath(top, join(root, SETTINGS_FILE)));
    if (bytes) return { root, settings: await parseSettings(textOf(bytes), `${name}:${SETTINGS_FILE}`) };
    if (root === top) return { root, settings: {} };
  }
}

/** Validates the text of a settings file. The parsers load only here, since most runs have no file to read. */
export async function parseSettings(text: string, origin: string = SETTINGS_FILE): Promise<Settings> {
  const { parseSettingsText } = await import("./parse.ts");
  return parseSettingsText(text, origin);
}

/** Tests paths, absolute or relative to `from`, against the `exclude` globs. */
export async function exclusionTest(
  { root, settings }: LoadedSettings,
  from: string,
): Promise<(path: string) => boolean> {
  if (!settings.exclude?.length) return () => false;
  const matches = await globMatcher(settings.exclude);
  return (path) => {
    const absolute = resolve(from, path);
    return isInside(root, absolute) && matches(relativePath(root, absolute));
  };
}
