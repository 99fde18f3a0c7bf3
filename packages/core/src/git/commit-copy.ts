import { mkdirSync, realpathSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { withTemporaryFolder } from "../files/temporary.ts";
import { environmentFor } from "./copy-environment.ts";
import { linkDependencies } from "./dependencies.ts";
import { git } from "./git.ts";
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
    };
    mkdirSync(copy.cwd, { recursive: true });
    await linkDependencies(original, root);
    return use(copy);
  });
}
