import { CannotGrade } from "../errors.ts";
import { gitList, type GitOptions } from "../git/git.ts";
import { readAtCommit } from "../git/objects.ts";
import { memoize } from "../memoize.ts";
import { loadSettingsAt, type LoadedSettings } from "../settings/load.ts";
import type { Base } from "./base.ts";
import { diffFrom, listDiff, pathAtBase, withTrueIndex, type ChangedFile } from "./changed-files.ts";
import type { Checkout } from "./checkout.ts";
import { DELETED, hashContent } from "./content.ts";
import type { Hunk } from "./hunks.ts";

/**
 * How a checkout differs from a base, committed or not. A run opens it once, with `Checkout.change`, and gives it to every
 * tool, the reviewer and the gate. Paths are relative to the checkout's root.
 */
export class Change {
  readonly checkout: Checkout;
  readonly base: Base;
  readonly #contents = new Map<string, Promise<Buffer | undefined>>();

  constructor(checkout: Checkout, base: Base) {
    this.checkout = checkout;
    this.base = base;
  }

  /** The same change over the whole repository, with paths from its top. */
  fromTop(): Change {
    return this.checkout.top().since(this.base);
  }

  readonly files = memoize((): Promise<ChangedFile[]> =>
    withTrueIndex(this.checkout.root, async (options, unwatched) => {
      if (unwatched.length > 0) await this.#refuseTwoVersions(new Set(unwatched), options);
      return listDiff(this.checkout.root, [this.base.commit], options);
    }),
  );

  /** The lines that changed, by each file's path today. Spaces at the end of a line do not count. */
  readonly hunks = memoize(async (): Promise<Map<string, Hunk[]>> => {
    const flags = ["--unified=0", "--inter-hunk-context=0", "--ignore-space-at-eol"];
    const [{ hunksIn }, patch] = await Promise.all([
      import("./line-diff.ts"),
      diffFrom(this.checkout.root, this.base.commit, flags),
    ]);
    return hunksIn(patch);
  });

  /** The contents of files at the base. Absent ones are left out. */
  async readAtBase(paths: readonly string[]): Promise<Map<string, Buffer>> {
    const unread = paths.filter((path) => !this.#contents.has(path));
    const reading = readAtCommit(this.checkout.root, this.base.commit, unread);
    for (const path of unread) {
      const content = reading.then((contents) => contents.get(path));
      this.#contents.set(path, content);
    }
    const entries = await Promise.all(paths.map(async (path) => [path, await this.#contents.get(path)] as const));
    return new Map(entries.flatMap(([path, bytes]) => (bytes ? [[path, bytes]] : [])));
  }

  /** As `Checkout.hashOf` gives it for a file of today. */
  readonly hashAtBase = memoize(async (path: string): Promise<string> => {
    const bytes = (await this.readAtBase([path])).get(path);
    return bytes ? hashContent(bytes) : DELETED;
  });

  /** The messages of the commits since the base, oldest first. Merges are left out. */
  readonly messages = memoize(async (): Promise<string[]> => {
    const log = ["log", "-z", "--reverse", "--no-merges", "--no-show-signature", "--format=%B"];
    return (await gitList(this.checkout.root, [...log, `${this.base.commit}..HEAD`, "--"])).map((text) => text.trim());
  });

  /** The settings at the base's tip. */
  readonly settingsAtBase = memoize((): Promise<LoadedSettings> => loadSettingsAt(this.checkout.root, this.base.tip));

  /** The tools read the file on disk, and the branch holds another, which `git status` does not show. */
  async #refuseTwoVersions(unwatched: Set<string>, options: GitOptions): Promise<void> {
    const { root } = this.checkout;
    const [edited, staged] = await Promise.all([
      listDiff(root, [], options),
      listDiff(root, ["--cached", this.base.commit], options),
    ]);
    const path = edited.map(pathAtBase).find((one) => unwatched.has(one) && staged.some((file) => file.path === one));
    if (path === undefined) return;
    const cause = `${path} is changed in git, but the file on disk is different and git is set to ignore edits to it`;
    const advice = "Run `git update-index` on it with --no-assume-unchanged, then with --no-skip-worktree.";
    throw new CannotGrade("HIDDEN_EDIT", cause, advice, path);
  }
}
