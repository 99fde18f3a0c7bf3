import { Checkout, currentBranch, findGitRoot } from "@jig/core/internal";
import type { Project } from "../project/project.ts";
import { findCounterpart, readSlicesAt } from "./history.ts";
import type { Slice } from "./slice.ts";

/** The name under which this checkout claims a slice. */
export async function claimName({ root }: Project): Promise<string> {
  return process.env.JIG_CLAIM_ID?.trim() || (findGitRoot(root) && (await currentBranch(root))) || "detached";
}

/** Those of the slices that this branch claimed and changed, else claimed, else changed, else all of them. */
export async function narrowToThisBranch(project: Project, slices: Slice[]): Promise<Slice[]> {
  const name = await claimName(project);
  const claimed = slices.filter(({ claimedBy }) => claimedBy === name);
  if (claimed.length === 1) return claimed;
  const candidates = claimed.length > 0 ? claimed : slices;
  const change = await new Checkout(project.root).change();
  if (change === undefined) return candidates;
  const before = await readSlicesAt(project, change.base.commit, [...new Set(candidates.map(({ file }) => file))]);
  const changed = candidates.filter((slice) => findCounterpart(before, slice)?.text !== slice.text);
  return changed.length > 0 ? changed : candidates;
}
