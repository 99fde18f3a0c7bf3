import { entryAt } from "../files/unlinked.ts";
import { git, gitBytes, gitList, type GitOptions } from "../git/git.ts";
import { withScratchIndex } from "../git/scratch-index.ts";

export type ChangedFile =
  { kind: "added" | "modified" | "deleted"; path: string } | { kind: "renamed"; path: string; from: string };

/** Each flag overrides a setting with which git would show less, or something else. */
const DIFF = [
  "diff",
  "--no-ext-diff",
  "--no-textconv",
  "--no-color",
  "--relative",
  "--find-renames",
  "--ignore-submodules=dirty",
  "--submodule=short",
];

/** Every file below `cwd` that differs from a commit: committed or not, untracked ones too. Paths are relative to `cwd`. */
export async function changedFiles(cwd: string, commit: string): Promise<ChangedFile[]> {
  return withTrueIndex(cwd, (options) => listDiff(cwd, [commit], options));
}

/** The same change as a patch. `flags` are more of `git diff`'s, such as `--unified=0`. */
export function diffFrom(cwd: string, commit: string, flags: readonly string[] = []): Promise<string> {
  const args = [...DIFF, "--src-prefix=a/", "--dst-prefix=b/", ...flags, commit, "--"];
  return withTrueIndex(cwd, (options) => git(cwd, args, options));
}

/** The files that `git diff` lists for these arguments, such as two commits. */
export async function listDiff(cwd: string, args: readonly string[], options?: GitOptions): Promise<ChangedFile[]> {
  const fields = await gitList(cwd, [...DIFF, "--name-status", "-z", ...args, "--"], options);
  const files: ChangedFile[] = [];
  for (let i = 0; i < fields.length;) {
    const status = fields[i++]?.[0];
    const path = fields[i++] ?? "";
    if (status === "R") files.push({ kind: "renamed", from: path, path: fields[i++] ?? "" });
    else files.push({ kind: status === "A" ? "added" : status === "D" ? "deleted" : "modified", path });
  }
  return files;
}

export function pathAtBase(file: ChangedFile): string {
  return file.kind === "renamed" ? file.from : file.path;
}

/** A file's path, and its old one if it was renamed. */
export function pathsOf(file: ChangedFile): string[] {
  return file.kind === "renamed" ? [file.from, file.path] : [file.path];
}

/**
 * Git compares only the files that its index lists, and that nobody told it to pass over. This lends it a copy of the
 * index that lists untracked files too, and passes over only what a sparse checkout left out. `use` also gets the paths
 * that git had been told to pass over.
 */
export function withTrueIndex<T>(
  cwd: string,
  use: (options: GitOptions, unwatched: string[]) => Promise<T>,
): Promise<T> {
  return withScratchIndex(cwd, async (options) => {
    const listing = await gitBytes(cwd, ["ls-files", "-z", "-v", "--cached", "--others", "--exclude-standard"]);
    // Latin-1 keeps every byte of a name that is not UTF-8.
    const entries = listing.toString("latin1").split("\0");
    const tagged = (tag: RegExp): Buffer[] =>
      entries.filter((entry) => tag.test(entry)).map((entry) => Buffer.from(entry.slice(2), "latin1"));
    const assumed = tagged(/^[a-z] /);
    const skipped = tagged(/^[sS] /).filter((path) => entryAt(Buffer.concat([Buffer.from(`${cwd}/`), path])));
    await clearFlag(cwd, "--no-assume-unchanged", assumed, options);
    await clearFlag(cwd, "--no-skip-worktree", skipped, options);
    await announce(cwd, tagged(/^\? /).map(String), options);
    return use(options, [...assumed, ...skipped].map(String));
  });
}

async function clearFlag(cwd: string, flag: string, paths: Buffer[], options: GitOptions): Promise<void> {
  const input = Buffer.concat(paths.flatMap((path) => [path, Buffer.alloc(1)]));
  if (paths.length > 0) await git(cwd, ["update-index", flag, "-z", "--stdin"], { ...options, input });
}

async function announce(cwd: string, untracked: string[], options: GitOptions): Promise<void> {
  // A nested repository is listed as a folder, and is no file of this one.
  const nested = untracked.filter((path) => path.endsWith("/"));
  if (untracked.length === nested.length) return;
  const exclusions = nested.map((path) => `:(exclude,literal)${path}`);
  await git(cwd, ["add", "--intent-to-add", "--no-all", "--", ".", ...exclusions], options);
}
