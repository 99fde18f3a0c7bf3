import {
  CannotGrade,
  Checkout,
  findCommit,
  findGitRoot,
  isShallow,
  readCiEvent,
  tryGit,
  type Change,
} from "@jig/core/internal";

const FULL_HISTORY = "Check out with fetch-depth: 0.";

/** Fetches the history and the branch that a CI checkout lacks. */
export async function fetchBase(root: string, ref: string | undefined): Promise<void> {
  const top = findGitRoot(root);
  if (top === undefined)
    throw new CannotGrade("NOT_A_REPOSITORY", "this is no git repository", "Run it in a checkout.");
  if ((await isShallow(root)) && !(await fetchFromOrigin(root, "--unshallow"))) {
    throw new CannotGrade("NO_MERGE_BASE", "the clone is shallow and its history could not be fetched", FULL_HISTORY);
  }
  if (ref === undefined) await fetchForEvent(root, top);
  else if ((await findCommit(root, ref)) === undefined) await fetchBranch(root, ref);
}

/** The change of this run, after fetching what the checkout lacks. Undefined for a first commit. */
export async function openChange(root: string, ref: string | undefined): Promise<Change | undefined> {
  await fetchBase(root, ref);
  const checkout = new Checkout(root);
  const change = await checkout.change(ref);
  if (change === undefined || change.base.source === "given") return change;
  const isOnDefault = change.base.source !== "branch" && change.base.commit === (await checkout.head());
  // On the default branch with no word of what was pushed, the last commit is all that is known to be new.
  if (isOnDefault) return (await findCommit(root, "HEAD~1")) === undefined ? undefined : checkout.change("HEAD~1");
  // Every step compares with this base, whatever slice is in progress.
  return checkout.since({ ...change.base, source: "given" });
}

/** A clone of one branch has neither the target nor the default branch, and a forced push leaves its start behind. */
async function fetchForEvent(root: string, top: string): Promise<void> {
  const event = readCiEvent(top);
  const branch = event?.kind === "merge" ? event.target : event?.defaultBranch;
  const commit = event?.kind === "merge" ? event.commit : event?.before;
  if (branch !== undefined) await fetchBranch(root, branch);
  if (commit !== undefined && (await findCommit(root, commit)) === undefined)
    await fetchFromOrigin(root, undefined, commit);
}

function fetchBranch(root: string, name: string): Promise<boolean> {
  return fetchFromOrigin(root, undefined, `+refs/heads/${name}:refs/remotes/origin/${name}`);
}

async function fetchFromOrigin(root: string, flag?: string, refspec?: string): Promise<boolean> {
  const args = ["fetch", "--quiet", "--no-tags", flag, "--end-of-options", "origin", refspec];
  return (
    (await tryGit(
      root,
      args.filter((word) => word !== undefined),
    )) !== undefined
  );
}
