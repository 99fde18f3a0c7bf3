import { join, resolve } from "node:path";
import { findUpward, isDirectory, isFile, readText } from "@jig/core/internal";

export interface Package {
  folder: string;
  scripts: Record<string, string>;
}

/** The nearest package.json, as a package manager finds it. One that cannot be read makes the manager fail, not pass. */
export function findPackage(cwd: string | undefined, subfolder = "."): Package | undefined {
  const start = cwd && resolve(cwd, subfolder);
  if (start === undefined || !isDirectory(start)) return undefined;
  const folder = findUpward(start, (candidate) => isFile(join(candidate, "package.json")));
  if (folder === undefined) return undefined;
  try {
    const { scripts = {} } = JSON.parse(readText(join(folder, "package.json"))) as { scripts?: object };
    return {
      folder,
      scripts: Object.fromEntries(Object.entries(scripts).filter(([, text]) => typeof text === "string")),
    };
  } catch {
    return undefined;
  }
}
