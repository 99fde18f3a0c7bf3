import { posix } from "node:path";
import { gitList, readAtCommit, readObjects, textOf } from "@jig/core/internal";
import { specsFolder, type Project } from "../project/project.ts";
import { isSliceFile, parseSlices, SPEC_FILE, type Slice } from "./slice.ts";

/** The slices that these files held at a commit. */
export async function readSlicesAt({ root }: Project, commit: string, files: readonly string[]): Promise<Slice[]> {
  return [...(await readAtCommit(root, commit, files))].flatMap(([file, bytes]) => slicesIn(file, bytes));
}

/** Every slice at a commit. Git finds a file by its hash many times faster than by its path. */
export async function listSlicesAt(project: Project, commit: string): Promise<Slice[]> {
  const list = ["--literal-pathspecs", "ls-tree", "-r", "-z", commit, "--", specsFolder(project)];
  const entries = (await gitList(project.root, list))
    .map((entry) => /^\d+ \w+ (\w+)\t(.*)$/s.exec(entry) ?? [])
    .map(([, hash = "", file = ""]) => ({ hash, file }))
    .filter(({ file }) => holdsSlices(project, file));
  const contents = await readObjects(
    project.root,
    entries.map(({ hash }) => hash),
  );
  return entries.flatMap(({ hash, file }) => slicesIn(file, contents.get(hash)));
}

/** Whether a path is where a spec.md or a slice file belongs. */
export function holdsSlices(project: Project, path: string): boolean {
  const name = posix.basename(path);
  return (name === SPEC_FILE || isSliceFile(name)) && posix.dirname(posix.dirname(path)) === specsFolder(project);
}

export function slicesIn(file: string, bytes: Buffer | undefined): Slice[] {
  return parseSlices(file, textOf(bytes));
}

export function findCounterpart(slices: readonly Slice[], { file, id }: Slice): Slice | undefined {
  return slices.find((other) => other.file === file && other.id === id);
}
