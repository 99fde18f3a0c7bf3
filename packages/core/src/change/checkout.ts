import { lstatSync, readFileSync, readlinkSync, type Stats } from "node:fs";
import { join } from "node:path";
import { CannotGrade, errorCode } from "../errors.ts";
import { sha256 } from "../files/hash.ts";
import { isKnownToGit, listFiles } from "../files/list.ts";
import { toPosix } from "../files/paths.ts";
import { TEXT_FILE_LIMIT } from "../files/read.ts";
import { isInstalled } from "../files/skipped.ts";
import { findGitRoot, gitList, tryGit } from "../git/git.ts";
import { readObjects } from "../git/objects.ts";
import { findCommit, isAncestor, isShallow } from "../git/refs.ts";
import { memoize } from "../memoize.ts";
import { compareText } from "../text/text.ts";
import { defaultBase, namedBase, type Base } from "./base.ts";
import { Change } from "./change.ts";
import { DELETED, hashContent, hashInPieces, lfsHashIn } from "./content.ts";

const SUBMODULE_MODE = "160000";

/**
 * The files below a folder as they stand, at one moment: each is hashed once, and each question goes to git once. What a
 * sparse checkout left out is read from git. Paths are relative to `root`, with `/`.
 */
export class Checkout {
  readonly root: string;
  readonly #changes = new Map<string, Change>();

  constructor(root: string) {
    this.root = root;
  }

  /** The change since a user's ref, or with none since the default base. Undefined where git has nothing to compare with. */
  change(ref: string): Promise<Change>;
  change(ref?: string): Promise<Change | undefined>;
  async change(ref?: string): Promise<Change | undefined> {
    const base = await this.#base(ref);
    return base && this.since(base);
  }

  /** The change since a base, or a commit, that is known already. */
  since(given: Base | string): Change {
    const base: Base = typeof given === "string" ? { commit: given, tip: given, name: given, source: "given" } : given;
    const key = JSON.stringify(base);
    if (!this.#changes.has(key)) this.#changes.set(key, new Change(this, base));
    return this.#changes.get(key) as Change;
  }

  /** The whole repository that holds this folder. */
  readonly top = memoize((): Checkout => {
    const top = findGitRoot(this.root) ?? this.root;
    return top === this.root ? this : new Checkout(top);
  });

  readonly head = memoize(() => findCommit(this.root, "HEAD"));

  readonly isShallow = memoize(() => isShallow(this.root));

  isAncestor(older: string, newer: string): Promise<boolean> {
    return older === newer ? Promise.resolve(true) : this.#isAncestor(`${older} ${newer}`, older, newer);
  }

  /** Sorted. Ignored files, installed packages and other checkouts are left out. */
  readonly files = memoize(async (): Promise<string[]> => {
    const [present, absent] = await Promise.all([listFiles(this.root), this.notCheckedOut()]);
    const leftOut = [...absent].filter(([path, { mode }]) => mode !== SUBMODULE_MODE && !isInstalled(path));
    return [...present, ...leftOut.map(([path]) => path)].sort(compareText);
  });

  /** The files that git does not track yet. */
  readonly untracked = memoize(async () => new Set(await this.#list("--others", "--exclude-standard")));

  /** The files that git holds and that a sparse checkout left out. */
  readonly notCheckedOut = memoize(async (): Promise<Map<string, { mode: string; object: string }>> => {
    const entries = (await this.#list("-t", "--stage")).flatMap((entry) => {
      const [, mode = "", object = "", path] = /^S (\d+) (\w+) \d\t(.*)$/s.exec(entry) ?? [];
      return path === undefined || this.#stat(path) ? [] : [[path, { mode, object }] as const];
    });
    return new Map(entries);
  });

  /** A regular file's bytes, or those of one that is not checked out. Undefined for any other, and above 64 MiB. */
  async read(path: string): Promise<Buffer | undefined> {
    const stats = this.#stat(path);
    if (stats) return stats.isFile() && stats.size <= TEXT_FILE_LIMIT ? readFileSync(join(this.root, path)) : undefined;
    const { object = "" } = (await this.notCheckedOut()).get(path) ?? {};
    return object ? (await readObjects(this.root, [object])).get(object) : undefined;
  }

  /** A link counts as the path that it holds, and a submodule as its commit. Neither is followed. */
  async hashOf(path: string): Promise<string> {
    return (await this.#hashesOf(path))[0];
  }

  /** Also true for the hash that release 0.1.0 gave a Git LFS file, which differed between checkouts. */
  async hasHash(path: string, hash: string): Promise<boolean> {
    return (await this.#hashesOf(path)).includes(hash);
  }

  readonly #hashesOf = memoize(async (path: string): Promise<[string, ...string[]]> => {
    const stats = this.#stat(path);
    if (stats?.isSymbolicLink()) return [sha256(toPosix(readlinkSync(join(this.root, path))))];
    if (stats?.isDirectory()) return [await this.#hashSubmodule(path)];
    if (stats && stats.size > TEXT_FILE_LIMIT) return [hashInPieces(join(this.root, path))];
    const bytes = await this.read(path);
    if (bytes === undefined) return [await this.#hashAbsent(path)];
    const [content, raw] = [hashContent(bytes), sha256(bytes)];
    if (content === raw || lfsHashIn(bytes)) return [content, raw];
    // A pointer holds the hash of its file's bytes, line ends included.
    return (await this.#lfsFiles()).has(path) ? [raw, content] : [content];
  });

  async #hashAbsent(path: string): Promise<string> {
    if (path.includes("\ufffd")) {
      const advice = "Rename it, or list its folder under `exclude` in .jig/config.yaml.";
      throw new CannotGrade("UNREADABLE", `the name of ${path} is not UTF-8`, advice, path);
    }
    const entry = (await this.notCheckedOut()).get(path);
    return entry?.mode === SUBMODULE_MODE ? sha256(entry.object) : DELETED;
  }

  async #hashSubmodule(path: string): Promise<string> {
    const top = findGitRoot(join(this.root, path));
    if (top === undefined) return DELETED;
    const commit =
      top === join(this.root, path)
        ? await findCommit(top, "HEAD")
        : await tryGit(this.root, ["rev-parse", "--verify", "--quiet", `:./${path}`]);
    return commit === undefined ? DELETED : sha256(commit);
  }

  readonly #base = memoize((ref?: string) => (ref === undefined ? defaultBase(this.root) : namedBase(this.root, ref)));

  readonly #isAncestor = memoize((_key: string, older: string, newer: string) => isAncestor(this.root, older, newer));

  readonly #isInGit = memoize(() => isKnownToGit(this.root));

  readonly #lfsFiles = memoize(
    async () => new Set(await this.#list("--cached", "--others", "--exclude-standard", "--", ":(attr:filter=lfs)")),
  );

  async #list(...flags: string[]): Promise<string[]> {
    return (await this.#isInGit()) ? gitList(this.root, ["ls-files", "-z", ...flags]) : [];
  }

  #stat(path: string): Stats | undefined {
    try {
      return lstatSync(join(this.root, path), { throwIfNoEntry: false });
    } catch (error) {
      if (errorCode(error) === "ENOTDIR") return undefined;
      throw error;
    }
  }
}
