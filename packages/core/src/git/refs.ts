import { CannotGrade } from "../errors.ts";
import { findGitRoot, tryGit } from "./git.ts";

export const UNSHALLOW =
  "This clone is shallow: run `git fetch --unshallow origin`, or check out with `fetch-depth: 0`.";

/** The commit that a ref names, if it names one. */
export function findCommit(cwd: string, ref: string): Promise<string | undefined> {
  return tryGit(cwd, ["rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`]);
}

/** The commit that a user's ref names. A branch that only `origin` has will do, as in a CI checkout. */
export async function resolveCommit(cwd: string, ref: string): Promise<string> {
  requireRepository(cwd, ref);
  const commit = (await findCommit(cwd, ref)) ?? (await findCommit(cwd, `refs/remotes/origin/${ref}`));
  if (commit !== undefined) return commit;
  const advice = "Check its spelling, or fetch it: `git fetch origin BRANCH:refs/remotes/origin/BRANCH`.";
  const shallow = (await isShallow(cwd)) ? ` ${UNSHALLOW}` : "";
  throw new CannotGrade("UNKNOWN_REF", `git knows no commit "${ref}"`, advice + shallow);
}

export function requireRepository(cwd: string, ref: string): void {
  if (findGitRoot(cwd) !== undefined) return;
  const cause = `cannot compare with "${ref}" outside a git repository`;
  throw new CannotGrade("NOT_A_REPOSITORY", cause, "Run it inside one.");
}

/** Undefined on a detached HEAD. */
export function currentBranch(cwd: string): Promise<string | undefined> {
  return tryGit(cwd, ["symbolic-ref", "--quiet", "--short", "HEAD"]);
}

/** A commit is its own ancestor. One that git does not have is nobody's. */
export async function isAncestor(cwd: string, older: string, newer: string): Promise<boolean> {
  return (await tryGit(cwd, ["merge-base", "--is-ancestor", "--end-of-options", older, newer])) !== undefined;
}

export async function isShallow(cwd: string): Promise<boolean> {
  return (await tryGit(cwd, ["rev-parse", "--is-shallow-repository"])) === "true";
}
