import { CannotGrade } from "../errors.ts";
import { findGitRoot, tryGit } from "./git.ts";

const FETCH_ADVICE = "This clone is shallow: run `git fetch --unshallow origin`, or check out with `fetch-depth: 0`.";

/** The commit that a ref names, if it names one. */
export function findCommit(cwd: string, ref: string): Promise<string | undefined> {
  return tryGit(cwd, ["rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`]);
}

/** The commit that a user's ref names. A branch that only `origin` has will do, as in a CI checkout. */
export async function resolveCommit(cwd: string, ref: string): Promise<string> {
  if (findGitRoot(cwd) === undefined) {
    throw new CannotGrade(
      "NOT_A_REPOSITORY",
      `cannot compare with "${ref}" outside a git repository`,
      "Run it inside one.",
    );
  }
  const commit = (await findCommit(cwd, ref)) ?? (await findCommit(cwd, `refs/remotes/origin/${ref}`));
  if (commit !== undefined) return commit;
  const advice = "Check its spelling, or fetch it: `git fetch origin BRANCH:refs/remotes/origin/BRANCH`.";
  const shallow = (await isShallow(cwd)) ? ` ${FETCH_ADVICE}` : "";
  throw new CannotGrade("UNKNOWN_REF", `git knows no commit "${ref}"`, advice + shallow);
}

/** The commit where HEAD's history left that of a user's ref. */
export async function mergeBase(cwd: string, ref: string): Promise<string> {
  const base = await tryGit(cwd, ["merge-base", await resolveCommit(cwd, ref), "HEAD"]);
  if (base !== undefined) return base;
  const advice = (await isShallow(cwd)) ? FETCH_ADVICE : "Name a ref that this branch started from.";
  throw new CannotGrade("NO_MERGE_BASE", `HEAD has no merge base with "${ref}"`, advice);
}

/** Undefined on a detached HEAD. */
export function currentBranch(cwd: string): Promise<string | undefined> {
  return tryGit(cwd, ["symbolic-ref", "--quiet", "--short", "HEAD"]);
}

async function isShallow(cwd: string): Promise<boolean> {
  return (await tryGit(cwd, ["rev-parse", "--is-shallow-repository"])) === "true";
}
