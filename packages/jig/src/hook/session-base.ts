// On a default branch with no remote the usual base is HEAD, so each commit would take the agent's work out of sight.
import { Checkout, currentBranch, git } from "@jig/core/internal";
import type { Session } from "./session.ts";

type Start = Pick<Session, "startCommit" | "startBranch">;

/** What to remember at a session's start. Nothing where a remote tells what is new. */
export async function findStart(root: string): Promise<Start> {
  const base = (await new Checkout(root).change())?.base;
  if (base?.source === "head") return { startCommit: base.commit, startBranch: await currentBranch(root) };
  // The agent may yet merge this branch, and end on the default one.
  return base?.source === "branch" && (await git(root, ["remote"])) === "" ? { startCommit: base.tip } : {};
}

/** The base at a stop, or undefined where the usual one holds. */
export async function baseSince(root: string, { startCommit, startBranch }: Start): Promise<string | undefined> {
  if (startCommit === undefined) return undefined;
  if (startBranch !== undefined && startBranch === (await currentBranch(root))) return startCommit;
  return (await new Checkout(root).change())?.base.source === "head" ? startCommit : undefined;
}
