import { withScratchCopy } from "./copy.ts";
import type { MirrorOptions } from "./mirror.ts";

export interface CommitCopy {
  /** The top of the user's work tree. */
  original: string;
  /** The top of the copy. */
  root: string;
  /** The copy's counterpart of the folder that was asked about. */
  cwd: string;
  /** Turns an environment into one for commands that run in the copy, so that they do not reach the work tree's code. */
  environment: (base: NodeJS.ProcessEnv) => NodeJS.ProcessEnv;
  /** Makes these paths, from the top, as they are in the work tree, which may mean removing them. */
  mirror: (paths: readonly string[], options?: MirrorOptions) => Promise<void>;
}

/** A scratch copy of a commit, under the name that release 0.1.0 exported. */
export function withCommitCopy<T>(cwd: string, commit: string, use: (copy: CommitCopy) => Promise<T>): Promise<T> {
  return withScratchCopy(cwd, { commit }, use);
}
