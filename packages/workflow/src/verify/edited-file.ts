import { realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { isFile, relativePath, type Finding } from "@jig/core/internal";
import { findProject } from "../project/project.ts";
import { holdsSlices } from "../specs/history.ts";
import { isSliceFile, SPEC_FILE } from "../specs/slice.ts";

/**
 * The errors in a slice file or spec.md whose status was typed past the gate since HEAD. Any other file has none, and
 * costs next to nothing. No CHECK line is run.
 */
export async function checkEditedFile(path: string): Promise<Finding[]> {
  const name = basename(path);
  if (!(name === SPEC_FILE || isSliceFile(name)) || !isFile(path)) return [];
  const project = findProject(dirname(path));
  const file = relativePath(project.root, join(realpathSync(dirname(path)), name));
  if (!holdsSlices(project, file)) return [];
  const { findTypedStatuses } = await import("./typed-status.ts");
  return findTypedStatuses(project, file);
}
