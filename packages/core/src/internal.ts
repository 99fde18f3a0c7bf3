// What sibling packages import. Users get only index.ts, so a name that is added here does not become a promise.
export * from "./index.ts";
export {
  misuse,
  parseArguments,
  positiveNumber,
  requestedFormat,
  type Arguments,
  type Flags,
  type FlagValues,
} from "./cli/arguments.ts";
export { print, readStdin, showProgress } from "./cli/terminal.ts";
export { errorCode, messageOf } from "./errors.ts";
export { globMatcher } from "./files/globs.ts";
export { sha256 } from "./files/hash.ts";
export { ignoredAmong } from "./files/ignored.ts";
export { listFiles } from "./files/list.ts";
export { findUpward, isDirectory, isFile, isInside, relativePath, toPosix } from "./files/paths.ts";
export { decodeText, isBinary, readText, TEXT_FILE_LIMIT, toLf } from "./files/read.ts";
export { withTemporaryFolder } from "./files/temporary.ts";
export { lineEndOf, writeAtomic } from "./files/write.ts";
export { changedFiles, diffFrom, readAtCommit, readObjects, type Change } from "./git/changes.ts";
export { withCommitCopy, type CommitCopy } from "./git/commit-copy.ts";
export { findGitRoot, git, gitBytes, gitList, tryGit, type GitOptions } from "./git/git.ts";
export { currentBranch, findCommit, mergeBase, resolveCommit } from "./git/refs.ts";
export { assetPath, installRoot } from "./install.ts";
export { onInterrupt } from "./process/cleanup.ts";
export { withDeadline } from "./process/deadline.ts";
export { findProgram, isExecutable, withoutModelKeys } from "./process/environment.ts";
export { describeEnding, runProcess, type Ending, type RunOptions, type RunResult } from "./process/run.ts";
export { SUMMARY_BYTES } from "./report/formats/summary.ts";
export { exclusionTest } from "./settings/load.ts";
export { nearest, suggest } from "./text/suggest.ts";
export { compareText, oneLine, plural, printable, shellQuote, tally, truncate } from "./text/text.ts";
