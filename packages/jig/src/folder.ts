import { realpathSync } from "node:fs";
import { CannotGrade, isDirectory, type Ungraded } from "@jig/core/internal";

/** The real path of a folder that must exist. */
export function requireFolder(folder: string): string {
  if (isDirectory(folder)) return realpathSync(folder);
  throw new CannotGrade("UNREADABLE", `there is no folder ${folder}`, "Check the path.");
}

/** Whether code-health declined only because the folder is not exactly one project, which its `all` option mends. */
export function meansManyProjects({ code }: Ungraded): boolean {
  return code === "MIXED_ECOSYSTEMS" || code === "NESTED_PROJECTS";
}
