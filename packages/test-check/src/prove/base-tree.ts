import type { TestChange } from "../changed/test-change.ts";
import type { Tree } from "../projects/tree.ts";

/** The base's files, to find the runners that its tests had. */
export async function treeAtBase(change: TestChange, tree: Tree): Promise<Tree> {
  const texts = new Map<string, string>();
  for (const { before, after } of change.files) {
    if (after !== undefined && !texts.has(after)) texts.set(after, "");
    if (before !== undefined) texts.set(before, await change.text("base", before));
  }
  const old = change.files.flatMap(({ before }) => before ?? []);
  return {
    top: tree.top,
    files: [...tree.files.filter((path) => !texts.has(path)), ...old],
    read: (path) => texts.get(path) ?? tree.read(path),
  };
}
