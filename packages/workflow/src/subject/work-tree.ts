import { changedFiles, gitList, listFiles, mergeBase, readAtCommit, tryGit, type Change } from "@jig/core/internal";
import { isOwnFile } from "../project/own-files.ts";
import type { Project } from "../project/project.ts";
import { findStartCommits } from "../specs/history.ts";
import type { Slice } from "../specs/slice.ts";
import { hasReached } from "../specs/states.ts";
import { findBranchPoint } from "./branch-point.ts";
import { hashContent, hashFile } from "./hash.ts";
import { memoize } from "../memoize.ts";

export interface Base {
  commit: string;
  /** How it was chosen: from `--base`, with the default branch, where the slice went IN_PROGRESS, or for want of those. */
  kind: "given" | "merge-base" | "slice-start" | "head";
}

export interface WorkTreeOptions {
  /** The user's `--base`, or a base that is known already. */
  base?: string | Base;
  isExcluded: (path: string) => boolean;
  /** The slices that will be asked about, so that their history is read in one go. */
  slices?: readonly Slice[];
}

const INSTALLED = /(^|\/)(node_modules|__pycache__)\//;

/** The files of a project at one moment. Each is hashed once, and each question goes to git once. */
export class WorkTree {
  readonly #project: Project;
  readonly #options: WorkTreeOptions;

  constructor(project: Project, options: WorkTreeOptions) {
    this.#project = project;
    this.#options = options;
  }

  readonly hashOf = memoize((path: string) => hashFile(this.#project.root, path));

  /** Whether a file can be part of a subject. */
  counts(path: string): boolean {
    return !isOwnFile(this.#project, path) && !this.#options.isExcluded(path);
  }

  /** Undefined where git has no commit to compare with. */
  async baseOf(slice: Slice | undefined): Promise<Base | undefined> {
    const base = await this.#branchBase();
    if (base?.kind !== "head" || !slice || !hasReached(slice.status, "IN_PROGRESS")) return base;
    const { slices = [] } = this.#options;
    const starts = slices.includes(slice) ? await this.#starts() : await findStartCommits(this.#project, [slice]);
    const commit = starts.get(slice);
    return commit === undefined ? base : { commit, kind: "slice-start" };
  }

  readonly isAncestor = memoize(
    async (commit: string) =>
      /^[\da-f]{40,64}$/.test(commit) &&
      (await tryGit(this.#project.root, ["merge-base", "--is-ancestor", commit, "HEAD"])) !== undefined,
  );

  readonly allFiles = memoize(async () => (await listFiles(this.#project.root)).filter((path) => this.counts(path)));

  /** All that git reports, specs and excluded files too. */
  readonly rawChangesFrom = memoize((commit: string) => changedFiles(this.#project.root, commit));

  /** The files that count and differ from a commit. The old name of a renamed file is listed as deleted. */
  readonly changesFrom = memoize(async (commit: string): Promise<Change[]> => {
    const changes = (await this.rawChangesFrom(commit))
      .flatMap((change): Change[] =>
        change.kind === "renamed" ? [{ kind: "deleted", path: change.from }, change] : [change],
      )
      .filter(({ path }) => this.counts(path));
    return this.#withoutLineEndChanges(commit, await this.#withoutInstalled(changes));
  });

  readonly pathsChangedFrom = memoize(async (commit: string) =>
    (await this.changesFrom(commit)).map(({ path }) => path),
  );

  /** The files that count and that a commit changed. A first commit changes none: it is the project. */
  async pathsChangedBy(commit: string): Promise<string[]> {
    const list = ["diff-tree", "-r", "-z", "--name-only", "--no-commit-id", "--relative", commit];
    return (await gitList(this.#project.root, list)).filter((path) => this.counts(path));
  }

  readonly #branchBase = memoize(async (): Promise<Base | undefined> => {
    const { root } = this.#project;
    const { base } = this.#options;
    if (typeof base === "object") return base;
    if (base !== undefined) return { commit: await mergeBase(root, base), kind: "given" };
    const point = await findBranchPoint(root);
    return point && { commit: point.commit, kind: point.isOnDefault ? "head" : "merge-base" };
  });

  readonly #starts = memoize(() => findStartCommits(this.#project, this.#options.slices ?? []));

  /** Packages and caches that nobody thought to ignore are no change. Once they are added to git, they are. */
  async #withoutInstalled(changes: Change[]): Promise<Change[]> {
    const isSuspect = ({ kind, path }: Change): boolean => kind === "added" && INSTALLED.test(path);
    if (!changes.some(isSuspect)) return changes;
    const tracked = new Set(await gitList(this.#project.root, ["ls-files", "-z"]));
    return changes.filter((change) => !isSuspect(change) || tracked.has(change.path));
  }

  async #withoutLineEndChanges(commit: string, changes: Change[]): Promise<Change[]> {
    const modified = changes.filter(({ kind }) => kind === "modified").map(({ path }) => path);
    const same = new Set<string>();
    for (const [path, bytes] of await readAtCommit(this.#project.root, commit, modified)) {
      if (hashContent(bytes) === (await this.hashOf(path))) same.add(path);
    }
    return changes.filter(({ path }) => !same.has(path));
  }
}
