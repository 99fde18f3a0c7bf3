import { posix } from "node:path";
import { findGitRoot, gitList, ignoredAmong, isKnownToGit, listSome, withScratchCopy } from "@jig/core/internal";
import { treeOf } from "../projects/tree.ts";
import { finding, type TestFinding } from "../report.ts";
import { runSuite, type Suite, type SuiteRequest } from "./suite.ts";

/** Runs the tests as they stand: in the work tree, unless the runner itself would add a file to it. */
export async function runInTree(request: SuiteRequest): Promise<Suite> {
  const { project, tree } = request;
  const lock = posix.join(project.path, "Cargo.lock");
  const wouldAddLock =
    project.ecosystem?.language === "rust" &&
    !tree.files.includes(lock) &&
    (await isKnownToGit(tree.top)) &&
    (await ignoredAmong(tree.top, [lock])).size === 0;
  if (!wouldAddLock) return runSuite(request);
  return withScratchCopy(tree.top, { withGenerated: true }, (copy) =>
    runSuite({ ...request, tree: treeOf(copy.root, tree.files), inCopy: copy.environment }),
  );
}

/** Call it before a run. What it returns names the files that the tests themselves have written since. */
export async function watchTree(top: string): Promise<() => Promise<TestFinding[]>> {
  const list = async (): Promise<string[]> =>
    findGitRoot(top) === top ? gitList(top, ["ls-files", "-z", "--modified", "--others", "--exclude-standard"]) : [];
  const before = new Set(await list());
  return async () => {
    const written = [...new Set(await list())].filter((path) => !before.has(path));
    const message = `The tests wrote to ${listSome(written)}. Have git ignore what they write, or have them write elsewhere.`;
    return written.length > 0 ? [finding("TREE_CHANGED", message, { file: written[0] })] : [];
  };
}
