import { requireFolder } from "../folder.ts";
import type { Examiner, Item } from "./item.ts";
import { linters } from "./linters.ts";
import { project } from "./project.ts";
import { reviewers } from "./reviewers.ts";
import { system } from "./system.ts";

const EXAMINERS: readonly Examiner[] = [system, project, linters, reviewers];

/** What is at hand for the project in a folder, and how to get the rest. */
export async function examine(folder: string): Promise<Item[]> {
  const root = requireFolder(folder);
  return (await Promise.all(EXAMINERS.map(async (examiner) => examiner(root)))).flat();
}
