import { CannotGrade, findCommit, findGitRoot, git, tryGit } from "@jig/core/internal";

export interface BranchPoint {
  /** The merge base with the default branch. On that branch itself, HEAD. */
  commit: string;
  isOnDefault: boolean;
}

const USUAL_NAMES = ["main", "master", "trunk", "develop"];

/** Where this branch left the default one. Undefined outside git, in a folder that git ignores, and before a first commit. */
export async function findBranchPoint(root: string): Promise<BranchPoint | undefined> {
  const top = findGitRoot(root);
  if (top === undefined) return undefined;
  const patterns = ["refs/heads", "refs/remotes/origin"];
  const [head, listing, ignored] = await Promise.all([
    findCommit(root, "HEAD"),
    git(root, ["for-each-ref", "--format=%(refname)%09%(symref)%09%(HEAD)", ...patterns]),
    top === root ? undefined : tryGit(root, ["check-ignore", "."]),
  ]);
  if (head === undefined || ignored !== undefined) return undefined;

  const refs = listing.split("\n").map((line) => line.split("\t"));
  const refsOf = (name: string): string[] =>
    patterns.map((prefix) => `${prefix}/${name}`).filter((wanted) => refs.some(([ref]) => ref === wanted));
  const declared = refs.find(([ref]) => ref === "refs/remotes/origin/HEAD")?.[1]?.replace("refs/remotes/origin/", "");
  const name = [declared ?? "", ...USUAL_NAMES].find((candidate) => refsOf(candidate).length > 0);
  const current = refs.find(([, , mark]) => mark === "*")?.[0];
  if (name === undefined || current === `refs/heads/${name}`) return { commit: head, isOnDefault: true };

  // Given both the local branch and origin's, git takes the later point, so neither need be up to date.
  const commit = await tryGit(root, ["merge-base", "HEAD", ...refsOf(name)]);
  if (commit !== undefined) return { commit, isOnDefault: false };
  const advice = "Give --base. In a shallow clone, run `git fetch --unshallow origin` first.";
  throw new CannotGrade("NO_MERGE_BASE", `HEAD has no merge base with ${name}`, advice);
}
