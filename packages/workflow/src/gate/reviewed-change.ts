import {
  comparableText,
  DELETED,
  findCommit,
  hashComparableText,
  listDiff,
  memoize,
  type Change,
  type Checkout,
} from "@jig/core/internal";
import type { Hashes } from "../evidence/evidence.ts";
import { editsBetween, hashOrDeleted, isPartOf, replay, type Edit, type FilePatch } from "../subject/patch.ts";

/** How much of today's patch to a file a review saw. */
export type Seen =
  | { kind: "all" }
  /** Its own patch is there, beside other edits. Both lists hold the ids of hunks. */
  | { kind: "part"; seen: string[]; today: string[] }
  | { kind: "none" };

const ALL: Seen = { kind: "all" };
const NONE: Seen = { kind: "none" };

/** A file as a review recorded it. */
interface Entry extends FilePatch {
  hash: string;
  /** Its name at the review's base. */
  source: string;
}

/** What one review saw, held against today's change. */
export class ReviewedChange {
  readonly #hashes: Hashes;
  readonly #today: Change | undefined;
  readonly #changed: ReadonlySet<string>;
  readonly #checkout: Checkout;

  /** `changed` holds the paths of `today`. With no change, as outside git, only contents are compared. */
  constructor(hashes: Hashes, today: Change | undefined, changed: ReadonlySet<string>, checkout: Checkout) {
    this.#hashes = hashes;
    this.#today = hashes.patches && today;
    this.#changed = changed;
    this.#checkout = checkout;
  }

  /** The reviewed files by today's names, which differ where the base has renamed one. */
  readonly entries = memoize(async (): Promise<Map<string, Entry>> => {
    const { files, patches = {} } = this.#hashes;
    const entries = new Map<string, Entry>();
    for (const [path, hash] of Object.entries(files)) {
      const patch = Object.hasOwn(patches, path) ? patches[path] : undefined;
      const isGone = patch?.hunks && !patch.from && (await this.#checkout.hashOf(path)) === DELETED;
      const name = (isGone && (await this.#renamesOnBase()).get(path)) || path;
      entries.set(name, { before: hash, ...patch, hash, source: patch?.from ?? path });
    }
    return entries;
  });

  async hasSameContent(path: string): Promise<boolean> {
    const entry = (await this.entries()).get(path);
    return entry !== undefined && this.#checkout.hasHash(path, entry.hash);
  }

  /** All of it where the patch is the reviewed one, or where the content is and the patch has only shrunk. */
  readonly saw = memoize(async (path: string): Promise<Seen> => {
    const entry = (await this.entries()).get(path);
    if (entry === undefined) return NONE;
    const isSame = await this.hasSameContent(path);
    if (!this.#today) return isSame ? ALL : NONE;
    // Work that had landed before the review's branch began is the default branch's to change.
    if (!this.#changed.has(path)) return isSame || (this.#hashes.fork && entry.before === entry.hash) ? ALL : NONE;
    // The patch of its new name answers for a file that was renamed.
    if (isSame && this.#oldNames().has(path)) return ALL;

    if (isSame && entry.from === undefined && (await this.#today.hashAtBase(path)) === entry.before) return ALL;
    const atBase = await this.#today.readAtBase([path, entry.from ?? path]);
    const before = atBase.get(path) ?? atBase.get(entry.from ?? path);
    if (isSame && (hashOrDeleted(before) === entry.before || (await this.#isBaseOwnWork()))) return ALL;
    const now = await this.#checkout.read(path);
    return isSame ? this.#hasShrunk(entry, before, now) : this.#findOwnEdits(entry, before, now);
  });

  /** Whether the review was of the whole change, and found this file as the base had it: `hash`, or as it is now. */
  async foundUnchanged(path: string, hash: string): Promise<boolean> {
    const then = await this.#then();
    if (!then || this.#hashes.scope === "deliverables" || (await this.entries()).has(path)) return false;
    const atBase = await then.hashAtBase(path);
    return atBase === hash || this.#checkout.hasHash(path, atBase);
  }

  async #hasShrunk(entry: Entry, before: Buffer | undefined, now: Buffer | undefined): Promise<Seen> {
    const empty = Buffer.alloc(0);
    const edits = editsBetween(before ?? empty, now ?? empty);
    // With no edits to the lines, what differs is whether the file exists, or a link.
    if (!edits?.length) return NONE;
    if (edits.every(({ id }) => entry.hunks?.includes(id))) return ALL;
    const older = entry.before === DELETED ? empty : await this.#readThen(entry);
    const reviewed = editsBetween(older, now ?? empty);
    return reviewed && isPartOf(edits, reviewed) ? ALL : NONE;
  }

  async #findOwnEdits(entry: Entry, before: Buffer | undefined, now: Buffer | undefined): Promise<Seen> {
    const edits = entry.hunks && editsBetween(before, now);
    if (!edits) return NONE;
    const own = edits.filter(({ id }) => entry.hunks?.includes(id));
    const older = hashOrDeleted(before) === entry.before ? before : await this.#readThen(entry);
    const [text, drift] = [older && comparableText(older), editsBetween(older, before)];
    // A hunk's id does not say where it is, so where the old base is at hand the edits must give the reviewed text again.
    const isReviewed = (some: Edit[]): boolean => {
      if (text === undefined || drift === undefined) return String(some.map(({ id }) => id)) === String(entry.hunks);
      const replayed = replay(some, text, drift);
      return replayed !== undefined && hashComparableText(replayed) === entry.hash;
    };
    if (isReviewed(edits)) return ALL;
    return isReviewed(own) ? { kind: "part", seen: own.map(({ id }) => id), today: edits.map(({ id }) => id) } : NONE;
  }

  /** Whether today's base is one of the commits that were reviewed, as under `--base HEAD`. */
  readonly #isBaseOwnWork = memoize(async (): Promise<boolean> => {
    const { base, head, scope } = this.#hashes;
    const today = this.#today?.base.commit;
    if (!base || !head || !today || !(await this.#checkout.isAncestor(today, head))) return false;
    // In any other scope the reviewer saw the whole file.
    return scope !== "change" || this.#checkout.isAncestor(base.commit, today);
  });

  readonly #oldNames = memoize(() => new Set(Object.values(this.#hashes.patches ?? {}).map(({ from }) => from)));

  /** The change from the review's own base. A clone may lack that commit, once its branch is squashed. */
  readonly #then = memoize(async (): Promise<Change | undefined> => {
    const commit = this.#hashes.fork ?? this.#hashes.base?.commit;
    const known = this.#today && commit !== undefined ? await findCommit(this.#checkout.root, commit) : undefined;
    return known === undefined ? undefined : this.#checkout.since(known);
  });

  async #readThen({ source }: Entry): Promise<Buffer | undefined> {
    return (await (await this.#then())?.readAtBase([source]))?.get(source);
  }

  readonly #renamesOnBase = memoize(async (): Promise<Map<string, string>> => {
    const then = await this.#then();
    const files =
      then && this.#today ? await listDiff(this.#checkout.root, [then.base.commit, this.#today.base.commit]) : [];
    return new Map(files.flatMap((file) => (file.kind === "renamed" ? [[file.from, file.path]] : [])));
  });
}
