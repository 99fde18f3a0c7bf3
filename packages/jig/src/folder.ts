import { realpathSync } from "node:fs";
import { CannotGrade, isDirectory } from "@jig/core/internal";

/** The real path of a folder that must exist. */
export function requireFolder(folder: string): string {
  if (isDirectory(folder)) return realpathSync(folder);
  throw new CannotGrade("UNREADABLE", `there is no folder ${folder}`, "Check the path.");
}
