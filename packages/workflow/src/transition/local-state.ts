import { join, posix } from "node:path";
import { CannotGrade, findGitRoot, tryGit, writeAtomic } from "@jig/core/internal";
import type { Ledger } from "../gate/ledger.ts";
import { ignoreLocalState } from "../project/local-state.ts";
import { SPEC_REF_FILE } from "../project/own-files.ts";
import type { Slice } from "../specs/slice.ts";
import { isActive, type State } from "../specs/states.ts";
import { noteStart } from "../subject/start.ts";

/** Returns the function that writes what a move leaves in `.jig`: which slice is being worked on, and since when. */
export async function prepareLocalState(ledger: Ledger, slice: Slice, to: State): Promise<() => void> {
  const { project } = ledger;
  if (to === "DONE") return () => noteStart(project, slice, undefined);
  if (to !== "IN_PROGRESS") return () => {};
  // One that was committed before git ignored it would conflict with every other branch's.
  const isTracked = findGitRoot(project.root) && (await tryGit(project.root, ["ls-files", "--", SPEC_REF_FILE]));
  const start = await headOnDefaultBranch(ledger);
  const name = posix.basename(slice.folder);
  const specRef = `spec=${/^\d+/.exec(name)?.[0] ?? name}\nslice=${slice.id}\n`;
  return () => {
    ignoreLocalState(project);
    if (!isTracked) writeAtomic(join(project.root, SPEC_REF_FILE), specRef);
    if (!isActive(slice.status)) noteStart(project, slice, start);
  };
}

/** On any other branch the work begins at its base. */
async function headOnDefaultBranch({ tree: { checkout } }: Ledger): Promise<string | undefined> {
  try {
    const source = (await checkout.change())?.base.source;
    return source === "head" || source === "pushed" ? await checkout.head() : undefined;
  } catch (error) {
    // Starting needs no base. A review will say that it has none.
    if (error instanceof CannotGrade) return undefined;
    throw error;
  }
}
