// What sibling packages import. Users get only index.ts, so a name that is added here does not become a promise.
export * from "./public.ts";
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
export { cachePath } from "./files/cache-path.ts";
export { errorCode, messageOf } from "./errors.ts";
export { globMatcher } from "./files/globs.ts";
export { sha256 } from "./files/hash.ts";
export { ignoredAmong } from "./files/ignored.ts";
export { isKnownToGit, listFiles } from "./files/list.ts";
export { withLockFile } from "./files/lock.ts";
export { findUpward, foldersOf, isDirectory, isFile, isInside, relativePath, toPosix } from "./files/paths.ts";
export { decodeText, isBinary, readOpening, readText, TEXT_FILE_LIMIT, textOf, toLf } from "./files/read.ts";
export { isSourceName } from "./files/source.ts";
export { withTemporaryFolder } from "./files/temporary.ts";
export { lineEndOf, writeAtomic } from "./files/write.ts";
export { newestCommit, type Base } from "./change/base.ts";
export type { Change } from "./change/change.ts";
export { listDiff, pathAtBase, pathsOf, type ChangedFile } from "./change/changed-files.ts";
export { Checkout } from "./change/checkout.ts";
export { readCiEvent, readCiIntent } from "./change/ci-event.ts";
export { comparableText, DELETED, hashComparableText, hashContent } from "./change/content.ts";
export { positionOfNew, positionOfOld, type Hunk } from "./change/hunks.ts";
export { hunksBetween } from "./change/line-diff.ts";
export { hasOwnGit, listOtherCheckouts } from "./files/other-checkouts.ts";
export {
  isForeignFolder,
  isGeneratedName,
  saysGenerated,
  isInstalled,
  isTestData,
  NEVER_SOURCE,
} from "./files/skipped.ts";
export { readAtCommit, readObjects, readThroughLinks } from "./git/objects.ts";
export { memoize } from "./memoize.ts";
export { withScratchCopy, type ScratchCopy } from "./scratch/copy.ts";
export { loadSettingsAt } from "./settings/load.ts";
export { findGitRoot, git, gitBytes, gitList, tryGit, type GitOptions } from "./git/git.ts";
export { currentBranch, findCommit, isShallow, UNSHALLOW } from "./git/refs.ts";
export { assetPath, installRoot } from "./install.ts";
export { onInterrupt, withoutInterrupt } from "./process/cleanup.ts";
export { withDeadline } from "./process/deadline.ts";
export { findProgram, isExecutable, withoutModelKeys } from "./process/environment.ts";
export { describeEnding, runProcess, type Ending, type RunOptions, type RunResult } from "./process/run.ts";
export { digest, SUMMARY_BYTES } from "./report/formats/summary.ts";
export { exclusionTest } from "./settings/load.ts";
export { firstFailure, withShortTraces } from "./test-output/first-failure.ts";
export { TestWatcher } from "./test-output/test-watcher.ts";
export { findFrontMatter, withoutFrontMatter, type Fences } from "./text/front-matter.ts";
export { isMapping } from "./text/mapping.ts";
export { nearest, suggest } from "./text/suggest.ts";
export { compareText, listSome, oneLine, plural, printable, shellQuote, tally, truncate } from "./text/text.ts";
export { today } from "./text/today.ts";
export { readRuling, rulingOf, type Objection, type Ruling } from "./tool/ruling.ts";
export { accountFor, describeUnchecked, type Accounted, type FileAccount, type Unchecked } from "./tool/account.ts";
export {
  runForPass,
  runTool,
  type Fate,
  type GateRequest,
  type Provision,
  type ReviewedTool,
  type PassRequest,
  type Tool,
  type ToolOutcome,
  type ToolPass,
  type ToolRequest,
  type ToolResult,
} from "./tool/tool.ts";
