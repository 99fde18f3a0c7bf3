import { join, resolve } from "node:path";
import { findUpward, isDirectory, isFile, readText } from "@jig/core/internal";

export interface Package {
  folder: string;
  scripts: Record<string, string>;
}

export type PackageFinder = (cwd: string | undefined, subfolder?: string) => Package | undefined;

/**
 * The nearest package.json, as a package manager finds it. One that cannot be read makes the manager fail, not pass.
 * `texts` stands in for the files at those absolute paths.
 */
export function findPackage(
  cwd: string | undefined,
  subfolder = ".",
  texts?: ReadonlyMap<string, string>,
): Package | undefined {
  const start = cwd && resolve(cwd, subfolder);
  if (start === undefined || !isDirectory(start)) return undefined;
  const folder = findUpward(start, (candidate) => isFile(join(candidate, "package.json")));
  if (folder === undefined) return undefined;
  try {
    const path = join(folder, "package.json");
    const { scripts = {} } = JSON.parse(texts?.get(path) ?? readText(path)) as { scripts?: object };
    return {
      folder,
      scripts: Object.fromEntries(Object.entries(scripts).filter(([, text]) => typeof text === "string")),
    };
  } catch {
    return undefined;
  }
}
