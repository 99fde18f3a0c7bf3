// Release 0.1.0 exported these for its own packages. They keep working, and nothing is added to them.
export {
  /** @deprecated Internal to jig. */
  misuse,
  /** @deprecated Internal to jig. */
  parseArguments,
  /** @deprecated Internal to jig. */
  positiveNumber,
  /** @deprecated Internal to jig. */
  requestedFormat,
  /** @deprecated Internal to jig. */
  type Arguments,
  /** @deprecated Internal to jig. */
  type Flags,
  /** @deprecated Internal to jig. */
  type FlagValues,
} from "./cli/arguments.ts";
export {
  /** @deprecated Internal to jig. */
  print,
  /** @deprecated Internal to jig. */
  readStdin,
  /** @deprecated Internal to jig. */
  showProgress,
} from "./cli/terminal.ts";
export {
  /** @deprecated Internal to jig. */
  errorCode,
  /** @deprecated Internal to jig. */
  messageOf,
} from "./errors.ts";
export {
  /** @deprecated Internal to jig. */
  globMatcher,
} from "./files/globs.ts";
export {
  /** @deprecated Internal to jig. */
  sha256,
} from "./files/hash.ts";
export {
  /** @deprecated Internal to jig. */
  ignoredAmong,
} from "./files/ignored.ts";
export {
  /** @deprecated Internal to jig. */
  listFiles,
} from "./files/list.ts";
export {
  /** @deprecated Internal to jig. */
  findUpward,
  /** @deprecated Internal to jig. */
  isDirectory,
  /** @deprecated Internal to jig. */
  isFile,
  /** @deprecated Internal to jig. */
  isInside,
  /** @deprecated Internal to jig. */
  relativePath,
  /** @deprecated Internal to jig. */
  toPosix,
} from "./files/paths.ts";
export {
  /** @deprecated Internal to jig. */
  decodeText,
  /** @deprecated Internal to jig. */
  isBinary,
  /** @deprecated Internal to jig. */
  readText,
  /** @deprecated Internal to jig. */
  TEXT_FILE_LIMIT,
  /** @deprecated Internal to jig. */
  toLf,
} from "./files/read.ts";
export {
  /** @deprecated Internal to jig. */
  withTemporaryFolder,
} from "./files/temporary.ts";
export {
  /** @deprecated Internal to jig. */
  lineEndOf,
  /** @deprecated Internal to jig. */
  writeAtomic,
} from "./files/write.ts";
export {
  /** @deprecated Internal to jig. */
  mergeBase,
} from "./change/base.ts";
export {
  /** @deprecated Internal to jig. */
  changedFiles,
  /** @deprecated Internal to jig. */
  diffFrom,
  /** @deprecated Internal to jig. */
  type ChangedFile as Change,
} from "./change/changed-files.ts";
export {
  /** @deprecated Internal to jig. */
  readAtCommit,
  /** @deprecated Internal to jig. */
  readObjects,
} from "./git/objects.ts";
export {
  /** @deprecated Internal to jig. */
  withCommitCopy,
  /** @deprecated Internal to jig. */
  type CommitCopy,
} from "./scratch/commit-copy.ts";
export {
  /** @deprecated Internal to jig. */
  findGitRoot,
  /** @deprecated Internal to jig. */
  git,
  /** @deprecated Internal to jig. */
  gitBytes,
  /** @deprecated Internal to jig. */
  gitList,
  /** @deprecated Internal to jig. */
  tryGit,
  /** @deprecated Internal to jig. */
  type GitOptions,
} from "./git/git.ts";
export {
  /** @deprecated Internal to jig. */
  currentBranch,
  /** @deprecated Internal to jig. */
  findCommit,
  /** @deprecated Internal to jig. */
  resolveCommit,
} from "./git/refs.ts";
export {
  /** @deprecated Internal to jig. */
  assetPath,
  /** @deprecated Internal to jig. */
  installRoot,
} from "./install.ts";
export {
  /** @deprecated Internal to jig. */
  onInterrupt,
} from "./process/cleanup.ts";
export {
  /** @deprecated Internal to jig. */
  withDeadline,
} from "./process/deadline.ts";
export {
  /** @deprecated Internal to jig. */
  findProgram,
  /** @deprecated Internal to jig. */
  isExecutable,
  /** @deprecated Internal to jig. */
  withoutModelKeys,
} from "./process/environment.ts";
export {
  /** @deprecated Internal to jig. */
  describeEnding,
  /** @deprecated Internal to jig. */
  runProcess,
  /** @deprecated Internal to jig. */
  type Ending,
  /** @deprecated Internal to jig. */
  type RunOptions,
  /** @deprecated Internal to jig. */
  type RunResult,
} from "./process/run.ts";
export {
  /** @deprecated Internal to jig. */
  SUMMARY_BYTES,
} from "./report/formats/summary.ts";
export {
  /** @deprecated Internal to jig. */
  exclusionTest,
} from "./settings/load.ts";
export {
  /** @deprecated Internal to jig. */
  nearest,
  /** @deprecated Internal to jig. */
  suggest,
} from "./text/suggest.ts";
export {
  /** @deprecated Internal to jig. */
  compareText,
  /** @deprecated Internal to jig. */
  oneLine,
  /** @deprecated Internal to jig. */
  plural,
  /** @deprecated Internal to jig. */
  printable,
  /** @deprecated Internal to jig. */
  shellQuote,
  /** @deprecated Internal to jig. */
  tally,
  /** @deprecated Internal to jig. */
  truncate,
} from "./text/text.ts";
