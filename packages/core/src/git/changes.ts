import { git, gitBytes, gitList, type GitOptions } from "./git.ts";
import { withScratchIndex } from "./scratch-index.ts";

export type Change =
  { kind: "added" | "modified" | "deleted"; path: string } | { kind: "renamed"; path: string; from: string };

const DIFF = ["diff", "--no-ext-diff", "--no-textconv", "--no-color", "--relative", "--find-renames"];

/** Every file below `cwd` that differs from a commit: committed or not, untracked ones too. Paths are relative to `cwd`. */
export async function changedFiles(cwd: string, commit: string): Promise<Change[]> {
  const fields = await withUntracked(cwd, (options) =>
    gitList(cwd, [...DIFF, "--name-status", "-z", commit, "--"], options),
  );
  const changes: Change[] = [];
  for (let i = 0; i < fields.length;) {
    const status = fields[i++]?.[0];
    const path = fields[i++] ?? "";
    if (status === "R") changes.push({ kind: "renamed", from: path, path: fields[i++] ?? "" });
    else changes.push({ kind: status === "A" ? "added" : status === "D" ? "deleted" : "modified", path });
  }
  return changes;
}

/** The same change as a patch. `flags` are more of `git diff`'s, such as `--unified=0`. */
export function diffFrom(cwd: string, commit: string, flags: readonly string[] = []): Promise<string> {
  const args = [...DIFF, "--src-prefix=a/", "--dst-prefix=b/", ...flags, commit, "--"];
  return withUntracked(cwd, (options) => git(cwd, args, options));
}

/** The contents of files at a commit, in one run of git. Paths are relative to `cwd`; absent ones are left out. */
export async function readAtCommit(
  cwd: string,
  commit: string,
  paths: readonly string[],
): Promise<Map<string, Buffer>> {
  const prefix = `${commit}:./`;
  const objects = await readObjects(
    cwd,
    paths.map((path) => prefix + path),
  );
  return new Map([...objects].map(([name, bytes]) => [name.slice(prefix.length), bytes]));
}

/** The contents of files by git's names for them, such as `COMMIT:./PATH`, in one run. Absent ones are left out. */
export async function readObjects(cwd: string, names: readonly string[]): Promise<Map<string, Buffer>> {
  const contents = new Map<string, Buffer>();
  const wanted = names.filter((name) => !name.includes("\n"));
  if (wanted.length === 0) return contents;
  const input = wanted.map((name) => `${name}\n`).join("");
  const output = await gitBytes(cwd, ["cat-file", "--batch", "--buffer"], { input });
  let offset = 0;
  for (const name of wanted) {
    const start = output.indexOf("\n", offset) + 1;
    const [, type, size] = /^[0-9a-f]+ (\w+) (\d+)\n$/.exec(output.toString("utf8", offset, start)) ?? [];
    offset = type === undefined ? start : start + Number(size) + 1;
    if (type === "blob") contents.set(name, output.subarray(start, offset - 1));
  }
  return contents;
}

/** Git compares only what its index lists, so untracked files are announced to a copy of it. */
function withUntracked<T>(cwd: string, use: (options: GitOptions) => Promise<T>): Promise<T> {
  return withScratchIndex(cwd, async (options) => {
    const untracked = await gitList(cwd, ["ls-files", "-z", "--others", "--exclude-standard"]);
    // A nested repository is listed as a folder, and is no file of this one.
    const nested = untracked.filter((path) => path.endsWith("/"));
    if (untracked.length > nested.length) {
      const exclusions = nested.map((path) => `:(exclude,literal)${path}`);
      await git(cwd, ["add", "--intent-to-add", "--no-all", "--", ".", ...exclusions], options);
    }
    return use(options);
  });
}
