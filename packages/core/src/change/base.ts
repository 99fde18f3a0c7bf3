// The one rule by which every command finds what to compare with.
import { CannotGrade } from "../errors.ts";
import { isKnownToGit } from "../files/list.ts";
import { findGitRoot, tryGit } from "../git/git.ts";
import { findCommit, isAncestor, isShallow, requireRepository, resolveCommit, UNSHALLOW } from "../git/refs.ts";
import { readBranches, USUAL_DEFAULTS, type Branches } from "./branches.ts";
import { readCiEvent, type CiEvent } from "./ci-event.ts";

export interface Base {
  /** Where HEAD's history left the base's. The change is measured from here. */
  commit: string;
  /** The base as it is now. Its settings hold, or a branch could start from a time before they were made. */
  tip: string;
  /** What messages call it: a branch's name, or a commit. */
  name: string;
  /**
   * - `given`: the user named it.
   * - `branch`: the branch that this one goes into.
   * - `pushed`: HEAD is on the default branch, and this is what its remote had.
   * - `head`: HEAD is on the default branch, and there is nothing to compare with but HEAD.
   */
  source: "given" | "branch" | "pushed" | "head";
}

/** The base that a user's ref stands for. */
export async function namedBase(cwd: string, ref: string): Promise<Base> {
  return baseAmong(cwd, await commitsOf(cwd, ref), ref, "given");
}

/** The commit where HEAD's history left that of a user's ref. */
export async function mergeBase(cwd: string, ref: string): Promise<string> {
  return (await namedBase(cwd, ref)).commit;
}

/** The commit that a user's ref names, or its remote's where a local branch is behind. */
export async function newestCommit(cwd: string, ref: string): Promise<string> {
  return newest(cwd, await commitsOf(cwd, ref));
}

/** The base where the user names none. Undefined outside git, in a folder that git ignores, and before a first commit. */
export async function defaultBase(cwd: string): Promise<Base | undefined> {
  const top = findGitRoot(cwd);
  if (top === undefined) return undefined;
  const event = readCiEvent(top);
  const [head, isKnown, branches] = await Promise.all([
    findCommit(cwd, "HEAD"),
    isKnownToGit(cwd),
    readBranches(cwd, event?.kind === "push" ? event.defaultBranch : undefined),
  ]);
  if (head === undefined || !isKnown) return undefined;
  if (event?.kind === "merge") return targetOf(cwd, event, branches);
  if (event?.before !== undefined && isPushToTrunk(event, branches)) {
    return baseAmong(cwd, [await resolveCommit(cwd, event.before)], event.before, "pushed");
  }
  return baseByBranches(cwd, head, branches);
}

async function baseByBranches(cwd: string, head: string, branches: Branches): Promise<Base> {
  const { current, defaultName: name, local, remote } = branches;
  const atHead: Base = { commit: head, tip: head, name: "HEAD", source: "head" };
  if (name === undefined) {
    if (!(await isShallow(cwd))) return atHead;
    const advice = `Fetch the branch that this one goes into, and name it with --base. ${UNSHALLOW}`;
    throw new CannotGrade("NO_MERGE_BASE", "this clone has no default branch to compare with", advice);
  }
  if (current === name) return remote(name).length > 0 ? baseAmong(cwd, remote(name), name, "pushed") : atHead;
  const base = await baseAmong(cwd, [...local(name), ...remote(name)], name, "branch");
  // A detached HEAD that the default branch holds is on that branch.
  return current === undefined && base.commit === head ? atHead : base;
}

/** A push to any other branch is judged as its pull request will be. */
function isPushToTrunk(event: CiEvent & { kind: "push" }, { current, defaultName }: Branches): boolean {
  const branch = event.branch ?? current;
  if (event.isProtected || branch === undefined || defaultName === undefined) return true;
  return [defaultName, ...USUAL_DEFAULTS].includes(branch);
}

async function targetOf(cwd: string, { target, commit }: CiEvent & { kind: "merge" }, all: Branches): Promise<Base> {
  const name = target ?? commit ?? "";
  // In a fork's pull request the local branch of that name may be the fork's own, with the work in it.
  const fetched = all.remote(name).length > 0 ? all.remote(name) : all.local(name);
  // GitLab runs a fork's merge request in the fork, whose branch of that name may be the source itself.
  const commits = commit !== undefined || fetched.length === 0 ? [await resolveCommit(cwd, commit ?? name)] : fetched;
  const base = await baseAmong(cwd, commits, name, "branch");
  const [known] = fetched;
  const isAhead = known !== undefined && (await tryGit(cwd, ["merge-base", "HEAD", known])) === base.commit;
  return isAhead ? { ...base, tip: await newest(cwd, [base.tip, known]) } : base;
}

async function commitsOf(cwd: string, ref: string): Promise<string[]> {
  requireRepository(cwd, ref);
  const { local, remote } = await readBranches(cwd);
  return local(ref).length > 0 ? [...local(ref), ...remote(ref)] : [await resolveCommit(cwd, ref)];
}

/** Given several copies of a branch, git takes the latest point that HEAD shares with any, so none need be up to date. */
async function baseAmong(cwd: string, commits: string[], name: string, source: Base["source"]): Promise<Base> {
  const [commit, tip] = await Promise.all([tryGit(cwd, ["merge-base", "HEAD", ...commits]), newest(cwd, commits)]);
  if (commit !== undefined) return { commit, tip, name, source };
  const advice = (await isShallow(cwd)) ? UNSHALLOW : "Name a ref that this branch started from, with --base.";
  throw new CannotGrade("NO_MERGE_BASE", `HEAD has no merge base with "${name}"`, advice);
}

async function newest(cwd: string, commits: string[]): Promise<string> {
  const [first = "", ...others] = new Set(commits);
  let best = first;
  for (const other of others) if (await isAncestor(cwd, best, other)) best = other;
  return best;
}
