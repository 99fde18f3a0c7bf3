import { listSome, type ChangedFile } from "@jig/core/internal";
import type { WorkTree } from "./work-tree.ts";
import { pathsBeforeBranch, type Base, type Work } from "./work.ts";

export interface WorkFiles {
  base?: Base;
  /** The branch's own base, where `base` is an earlier one. */
  fork?: string;
  /** How each file differs from `base`. One that differs only from `fork` has no value. */
  changes: Map<string, ChangedFile | undefined>;
  notice: string;
}

/** The files of a slice's work: those of the branch, and those that were committed before the branch was made. */
export async function readWork(tree: WorkTree, work: Work | undefined): Promise<WorkFiles> {
  if (work === undefined) return { changes: new Map(), notice: "" };
  const { base, change, earlier } = work;
  const own = await tree.filesOf(change);
  const onBranch: WorkFiles = { base, changes: new Map(own.map((file) => [file.path, file])), notice: "" };
  if (earlier === undefined) return onBranch;
  const paths = new Set(await pathsBeforeBranch(change, earlier.from));
  if (![...paths].some((path) => tree.counts(path))) return onBranch;

  const all = new Map((await tree.filesOf(tree.checkout.since(earlier.from))).map((file) => [file.path, file]));
  const landed = [...all.keys()].filter((path) => paths.has(path));
  if (landed.length === 0) return onBranch;
  const { name, commit: fork } = change.base;
  const what = `${listSome(landed)}, changed on ${name} after the slice was started`;
  if (!earlier.isClaimed) {
    const advice = `If that is its work, review with --base ${earlier.from.slice(0, 12)}.`;
    return { ...onBranch, notice: `Not in the subject: ${what}. ${advice}` };
  }
  return {
    base: { commit: earlier.from, kind: "slice-start" },
    fork,
    changes: new Map([...landed, ...own.map(({ path }) => path)].map((path) => [path, all.get(path)])),
    notice: `The subject includes ${what}. If that is other work, give --base ${name} here and to the gate.`,
  };
}

/** The work that an earlier subject was of. */
export function pinnedWork({ checkout }: WorkTree, { base, fork }: Pick<WorkFiles, "base" | "fork">): Work | undefined {
  const earlier = base && fork !== undefined ? { from: base.commit, isClaimed: true } : undefined;
  return base && { base, change: checkout.since(fork ?? base.commit), earlier };
}
