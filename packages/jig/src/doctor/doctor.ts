import { TOOLS } from "@jig/workflow/internal";
import { requireFolder } from "../folder.ts";
import { checks } from "./checks.ts";
import type { Examiner, Item } from "./item.ts";
import { project } from "./project.ts";
import { reviewers } from "./reviewers.ts";
import { system } from "./system.ts";

const EXAMINERS: readonly Examiner[] = [
  system,
  project,
  checks,
  ...TOOLS.flatMap((tool) => tool.examine ?? []),
  reviewers,
];

const GROUPS: readonly Item["group"][] = ["system", "project", "checks", "linters", "probes", "reviewers"];

/** What is at hand for the project in a folder, and how to get the rest. */
export async function examine(folder: string): Promise<Item[]> {
  const root = requireFolder(folder);
  const items = (await Promise.all(EXAMINERS.map(async (examiner) => examiner(root)))).flat();
  return items.sort((a, b) => GROUPS.indexOf(a.group) - GROUPS.indexOf(b.group));
}
