import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import manifest from "../package.json" with { type: "json" };
import { CannotGrade } from "./errors.ts";
import { findUpward } from "./files/paths.ts";

export const VERSION: string = manifest.version;

let root: string | undefined;

/** The folder that holds jig's `bin/`, `dist/` and `skills/`, whether this code runs from source or from a bundle. */
export function installRoot(): string {
  root ??= findUpward(dirname(fileURLToPath(import.meta.url)), (folder) =>
    existsSync(join(folder, "bin", "checklint")),
  );
  if (root === undefined) throw new CannotGrade("BROKEN_INSTALL", "jig's own files are missing", "Install jig again.");
  return root;
}

/** A file that the build put in `dist/<package>/assets/`. */
export function assetPath(packageName: string, ...parts: string[]): string {
  return join(installRoot(), "dist", packageName, "assets", ...parts);
}
