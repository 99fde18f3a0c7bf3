import { posix } from "node:path";
import { decodeText, gitList, readAtCommit, readObjects, toLf } from "@jig/core/internal";
import { specsFolder, type Project } from "../project/project.ts";
import { isSliceFile, parseSlices, SPEC_FILE, type Slice } from "./slice.ts";
import { hasReached } from "./states.ts";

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
  return parseSlices(file, toLf((bytes && decodeText(bytes)) ?? ""));
}

export function findCounterpart(slices: readonly Slice[], { file, id }: Slice): Slice | undefined {
  return slices.find((other) => other.file === file && other.id === id);
}

/** For each slice that has one, the commit where its present stretch of work went IN_PROGRESS. Runs git twice. */
export async function findStartCommits(project: Project, slices: readonly Slice[]): Promise<Map<Slice, string>> {
  const edits = await listEdits(project);
  const files = [...new Set(slices.map(({ file }) => file))];
  const names = files.flatMap((file) => (edits.get(file) ?? []).map((commit) => `${commit}:./${file}`));
  const contents = await readObjects(project.root, names);
  const parsed = new Map<string, Slice[]>();
  const starts = new Map<Slice, string>();
  for (const slice of slices) {
    let later = slice.status;
    for (const commit of edits.get(slice.file) ?? []) {
      const name = `${commit}:./${slice.file}`;
      if (!parsed.has(name)) parsed.set(name, slicesIn(slice.file, contents.get(name)));
      const status = findCounterpart(parsed.get(name) ?? [], slice)?.status ?? "";
      // Work that was DONE and then reopened is a new stretch.
      if (!hasReached(status, "IN_PROGRESS") || (status === "DONE" && later !== "DONE")) break;
      if (status === "IN_PROGRESS") starts.set(slice, commit);
      later = status;
    }
  }
  return starts;
}

/** The commits that touched each file of the specs, newest first. A merge counts as one commit. */
async function listEdits(project: Project): Promise<Map<string, string[]>> {
  const log = ["log", "--first-parent", "-m", "--root", "--no-renames", "--no-show-signature", "--relative"];
  const list = ["--name-only", "-z", "--format=%x01%H", "HEAD", "--", `:(literal)${specsFolder(project)}`];
  const edits = new Map<string, string[]>();
  let commit = "";
  for (const field of await gitList(project.root, [...log, ...list])) {
    if (field.startsWith("\u0001")) commit = field.slice(1);
    else {
      const file = field.replace(/^\n/, "");
      edits.set(file, [...(edits.get(file) ?? []), commit]);
    }
  }
  return edits;
}
