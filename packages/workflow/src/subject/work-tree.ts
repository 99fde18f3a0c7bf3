import { Checkout, hashContent, isInstalled, memoize, type Change, type ChangedFile } from "@jig/core/internal";
import { isOwnFile } from "../project/own-files.ts";
import type { Project } from "../project/project.ts";
import type { Slice } from "../specs/slice.ts";
import { SliceHistory } from "../specs/versions.ts";
import { findWork, type Work } from "./work.ts";

export interface WorkTreeOptions {
  /** The user's `--base`, or a change that is open already. */
  base?: string | Change;
  /** The checkout that this run has opened already. */
  checkout?: Checkout;
  isExcluded: (path: string) => boolean;
}

/** A checkout as a review sees it: without specs, evidence and excluded files. */
export class WorkTree {
  readonly checkout: Checkout;
  readonly #project: Project;
  readonly #options: WorkTreeOptions;
  readonly #history: SliceHistory;

  constructor(project: Project, options: WorkTreeOptions) {
    const { base, checkout = typeof base === "object" ? base.checkout : new Checkout(project.root) } = options;
    this.checkout = checkout;
    this.#project = project;
    this.#options = options;
    this.#history = new SliceHistory(project);
  }

  get hasGivenBase(): boolean {
    return this.#options.base !== undefined;
  }

  /** Whether a file can be part of a subject. */
  counts(path: string): boolean {
    return !isOwnFile(this.#project, path) && !this.#options.isExcluded(path);
  }

  /** The branch's change. Undefined where git has no commit to compare with. */
  async change(): Promise<Change | undefined> {
    const { base } = this.#options;
    return typeof base === "object" ? base : this.checkout.change(base);
  }

  /** Undefined where it is the whole project. */
  readonly workOf = memoize(async (slice: Slice | undefined): Promise<Work | undefined> => {
    const change = await this.change();
    return change && findWork(this.#project, change, this.#history, slice);
  });

  readonly allFiles = memoize(async () => (await this.checkout.files()).filter((path) => this.counts(path)));

  /** The files of a change that count. The old name of a renamed file is listed as deleted. */
  readonly filesOf = memoize(async (change: Change): Promise<ChangedFile[]> => {
    const files = (await change.files())
      .flatMap((file): ChangedFile[] =>
        file.kind === "renamed" ? [{ kind: "deleted", path: file.from }, file] : [file],
      )
      .filter(({ path }) => this.counts(path));
    return this.#withoutLineEndChanges(change, await this.#withoutInstalled(files));
  });

  readonly pathsOf = memoize(async (change: Change) => new Set((await this.filesOf(change)).map(({ path }) => path)));

  /** Packages and caches that nobody thought to ignore are no change. Once they are added to git, they are. */
  async #withoutInstalled(files: ChangedFile[]): Promise<ChangedFile[]> {
    const isSuspect = ({ kind, path }: ChangedFile): boolean => kind === "added" && isInstalled(path);
    if (!files.some(isSuspect)) return files;
    const untracked = await this.checkout.untracked();
    return files.filter((file) => !isSuspect(file) || !untracked.has(file.path));
  }

  async #withoutLineEndChanges(change: Change, files: ChangedFile[]): Promise<ChangedFile[]> {
    const modified = files.filter(({ kind }) => kind === "modified").map(({ path }) => path);
    const same = new Set<string>();
    for (const [path, bytes] of await change.readAtBase(modified)) {
      if (hashContent(bytes) === (await this.checkout.hashOf(path))) same.add(path);
    }
    return files.filter(({ path }) => !same.has(path));
  }
}
