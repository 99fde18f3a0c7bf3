import { git } from "../git/git.ts";

export const USUAL_DEFAULTS = ["main", "master", "trunk", "develop"];

/** The branches of a repository, with the commits that they point at. */
export interface Branches {
  /** Undefined on a detached HEAD. */
  current: string | undefined;
  /** origin's HEAD, else the first of the usual names that exists. */
  defaultName: string | undefined;
  local: (name: string) => string[];
  /** The same branch on the remote that it tracks, on `upstream` and on `origin`. */
  remote: (name: string) => string[];
}

export async function readBranches(cwd: string, preferredDefault?: string): Promise<Branches> {
  const format = "--format=%(refname)%09%(objectname)%09%(symref)%09%(upstream:remotename)%09%(HEAD)";
  const listing = await git(cwd, ["for-each-ref", format, "refs/heads", "refs/remotes"]);
  const refs = new Map(
    listing.split("\n").map((line) => {
      const [ref = "", commit = "", target = "", tracked = "", mark] = line.split("\t");
      return [ref, { commit, target, tracked, isCurrent: mark === "*" }];
    }),
  );
  // `origin/HEAD` is a pointer, and no copy of what a user means by HEAD.
  const commitOf = (ref: string): string[] => {
    const found = refs.get(ref);
    return found && found.target === "" ? [found.commit] : [];
  };
  const local = (name: string): string[] => commitOf(`refs/heads/${name}`);
  const remote = (name: string): string[] =>
    [refs.get(`refs/heads/${name}`)?.tracked, "upstream", "origin"].flatMap((remoteName) =>
      commitOf(`refs/remotes/${remoteName}/${name}`),
    );
  const declared = refs.get("refs/remotes/origin/HEAD")?.target.replace("refs/remotes/origin/", "");
  return {
    current: [...refs].find(([, { isCurrent }]) => isCurrent)?.[0].replace("refs/heads/", ""),
    defaultName: [preferredDefault, declared, ...USUAL_DEFAULTS].find(
      (name) => name !== undefined && local(name).length + remote(name).length > 0,
    ),
    local,
    remote,
  };
}
