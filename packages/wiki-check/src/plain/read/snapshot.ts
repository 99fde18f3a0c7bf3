import { lstatSync } from "node:fs";
import { join, posix } from "node:path";
import { foldersOf, gitList, isFile, listFiles, readAtCommit, readText, textOf } from "@jig/core/internal";
import { locatePath } from "../../citations/survey/locate.ts";

interface Storage {
  isLink: (path: string) => boolean;
  /** The texts of those that are files. Links are followed, within the project. */
  read: (paths: readonly string[]) => Promise<Map<string, string>>;
}

/** The files that a clone would hold, today or at a commit. Paths start at the repository's top, which is `.`. */
export class Snapshot {
  readonly files: ReadonlySet<string>;
  readonly read: Storage["read"];
  readonly #folders: ReadonlySet<string>;
  readonly #isLink: Storage["isLink"];
  #byName: Map<string, string[]> | undefined;

  constructor(files: readonly string[], { read, isLink }: Storage) {
    this.files = new Set(files);
    this.read = read;
    this.#folders = new Set([".", ...files.flatMap(foldersOf)]);
    this.#isLink = isLink;
  }

  isFolder(path: string): boolean {
    return this.#folders.has(path);
  }

  /** Whatever lies beyond a link is taken to exist. */
  has(path: string): boolean {
    if (this.files.has(path) || this.#folders.has(path)) return true;
    return foldersOf(path).some((folder) => this.files.has(folder) && this.#isLink(folder));
  }

  /** The files and folders, at any depth, whose paths end with these whole names. */
  endingWith(tail: string): string[] {
    if (!this.#byName) {
      this.#byName = new Map();
      for (const path of [...this.files, ...this.#folders]) {
        const name = posix.basename(path);
        if (!this.#byName.get(name)?.push(path)) this.#byName.set(name, [path]);
      }
    }
    return (this.#byName.get(posix.basename(tail)) ?? []).filter((path) => `/${path}`.endsWith(`/${tail}`));
  }
}

/** `top` has no links in it. */
export async function snapshotOfToday(top: string): Promise<Snapshot> {
  const isLink = (path: string): boolean => lstatSync(join(top, path)).isSymbolicLink();
  const isOurFile = (path: string): boolean =>
    isFile(join(top, path)) && (!isLink(path) || locatePath(top, path).kind === "file");
  const read = async (paths: readonly string[]): Promise<Map<string, string>> =>
    new Map(paths.filter(isOurFile).map((path) => [path, readText(join(top, path), path)]));
  return new Snapshot(await listFiles(top), { isLink, read });
}

export async function snapshotAt(top: string, commit: string): Promise<Snapshot> {
  const entries = await gitList(top, ["ls-tree", "-r", "-z", commit]);
  const pathOf = (entry: string): string => entry.slice(entry.indexOf("\t") + 1);
  const links = new Set(entries.filter((entry) => entry.startsWith("120000 ")).map(pathOf));
  const read = async (paths: readonly string[]): Promise<Map<string, string>> => {
    const held = await readAtCommit(
      top,
      commit,
      paths.filter((path) => links.has(path)),
    );
    const realOf = (path: string): string => (held.has(path) ? posix.join(path, "..", textOf(held.get(path))) : path);
    const inside = paths.filter((path) => !realOf(path).startsWith("../"));
    const contents = await readAtCommit(top, commit, inside.map(realOf));
    const found = inside.filter((path) => contents.has(realOf(path)));
    return new Map(found.map((path) => [path, textOf(contents.get(realOf(path)))]));
  };
  return new Snapshot(entries.map(pathOf), { isLink: (path) => links.has(path), read });
}
