import { mkdirSync, realpathSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { withTemporaryFolder } from "../files/temporary.ts";
import { makeRealFolder } from "../files/unlinked.ts";
import { environmentFor } from "./copy-environment.ts";
import { linkDependencies } from "./dependencies.ts";
import { git } from "./git.ts";
import { mirror, type MirrorOptions } from "./mirror.ts";
import { withScratchIndex } from "./scratch-index.ts";

export interface CommitCopy {
  /** The top of the user's work tree. */
  original: string;
  /** The top of the copy. */
  root: string;
  /** The copy's counterpart of the folder that was asked about. */
  cwd: string;
  /** Turns an environment into one for commands that run in the copy, so that they do not reach the work tree's code. */
  environment: (base: NodeJS.ProcessEnv) => NodeJS.ProcessEnv;
  /**
   * Makes these paths, from the top, as they are in the work tree, which may mean removing them.
   * Change the copy in no other way: its links lead into the work tree.
   */
  mirror: (paths: readonly string[], options?: MirrorOptions) => Promise<void>;
}

/** Lends a temporary copy of the whole repository at a commit, with the installed dependencies linked into it. */
export async function withCommitCopy<T>(
  cwd: string,
  commit: string,
  use: (copy: CommitCopy) => Promise<T>,
): Promise<T> {
  const original = realpathSync(await git(cwd, ["rev-parse", "--show-toplevel"]));
  return withTemporaryFolder(async (folder) => {
    const root = join(folder, basename(original) || "copy");
    await withScratchIndex(original, async (options) => {
      await git(original, ["read-tree", commit], options);
      await git(original, ["checkout-index", "--all", `--prefix=${root}/`], options);
    });
    const copy: CommitCopy = {
      original,
      root,
      cwd: join(root, relative(original, realpathSync(cwd))),
      environment: (base) => environmentFor(original, root, base),
      async mirror(paths, options) {
        if (paths.length === 0) return;
        mirror(paths, original, root, options);
        // A package that the commit lacks may have dependencies of its own.
        await linkDependencies(original, root);
      },
    };
    // An empty commit leaves no folder.
    mkdirSync(root, { recursive: true });
    makeRealFolder(copy.cwd, root);
    await linkDependencies(original, root);
    return use(copy);
  });
}
