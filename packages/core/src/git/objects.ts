import { gitBytes } from "./git.ts";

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

/** A file at a commit, by its path from `top`. Links are followed, within that commit. */
export async function readThroughLinks(top: string, commit: string, path: string): Promise<Buffer | undefined> {
  const output = await gitBytes(top, ["cat-file", "--batch", "--follow-symlinks"], { input: `${commit}:${path}\n` });
  const start = output.indexOf("\n") + 1;
  return /^[\da-f]+ blob /.test(output.toString("utf8", 0, start)) ? output.subarray(start, -1) : undefined;
}
