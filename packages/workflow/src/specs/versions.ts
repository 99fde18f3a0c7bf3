import { posix } from "node:path";
import { gitList, memoize, readObjects } from "@jig/core/internal";
import type { Project } from "../project/project.ts";
import { findCounterpart, listSlicesAt, slicesIn } from "./history.ts";
import { readSpecs } from "./list.ts";
import { pairSlices } from "./pair.ts";
import { isSliceFile, SPEC_FILE, type Slice } from "./slice.ts";

/** A slice as a commit left it. */
export interface Version {
  commit: string;
  /** Absent for a first commit, and where a shallow clone's history ends. */
  parent?: string;
  slice: Slice;
}

/** A commit that touched the specs, with git's names for each file's content before and after it. */
interface Edit {
  commit: string;
  parent?: string;
  files: { file: string; before: string; after: string }[];
}

/** The past of a project's slices, along HEAD's first parents. A merge counts as one commit. */
export class SliceHistory {
  readonly #project: Project;

  constructor(project: Project) {
    this.#project = project;
  }

  /** Newest first, through renamed files and folders and changed numbers. */
  async versionsOf(slice: Slice): Promise<Version[]> {
    const { edits, slicesOf } = await this.#log();
    const newest = edits.flatMap(({ files }) => files.find(({ file }) => file === slice.file) ?? [])[0];
    let current =
      (newest && findCounterpart(slicesOf(newest.file, newest.after), slice)) ?? (await this.#atHead(slice));
    const versions: Version[] = [];
    for (const { commit, parent, files } of edits) {
      if (current === undefined) break;
      const { file: wanted } = current;
      if (!files.some(({ file }) => file === wanted)) continue;
      const after = files.flatMap(({ file, after }) => slicesOf(file, after));
      const own = findCounterpart(after, current);
      if (own === undefined) break;
      versions.push({ commit, parent, slice: own });
      const before = files.flatMap(({ file, before }) => slicesOf(file, before));
      current = findCounterpart(before, own) ?? pairSlices(before, after).before.get(own);
    }
    return versions;
  }

  /** For a slice that was renamed or renumbered since the last commit. */
  async #atHead(slice: Slice): Promise<Slice | undefined> {
    const pairs = await this.#pairsWithHead();
    const own = findCounterpart([...pairs.keys()], slice);
    return own && pairs.get(own);
  }

  readonly #pairsWithHead = memoize(
    async () => pairSlices(await listSlicesAt(this.#project, "HEAD"), readSpecs(this.#project).slices).before,
  );

  readonly #log = memoize(async () => {
    const edits = await listEdits(this.#project.root);
    const names = edits.flatMap(({ files }) => files.flatMap(({ before, after }) => [before, after]));
    const contents = await readObjects(this.#project.root, [...new Set(names)]);
    const parse = memoize((_key: string, file: string, name: string) => slicesIn(file, contents.get(name)));
    return { edits, slicesOf: (file: string, name: string): Slice[] => parse(`${name} ${file}`, file, name) };
  });
}

/** Under any `specs` folder, since the docs root may have moved. */
async function listEdits(root: string): Promise<Edit[]> {
  const log = ["log", "--first-parent", "-m", "--root", "--no-renames", "--no-show-signature", "--relative"];
  const format = ["--raw", "--no-abbrev", "-z", "--format=%x01%H %P"];
  const fields = await gitList(root, [...log, ...format, "HEAD", "--", ":(glob)**/specs/*/*.md"]);
  const edits: Edit[] = [];
  for (let index = 0; index < fields.length; index++) {
    const field = fields[index] ?? "";
    if (field.startsWith("\u0001")) {
      const [commit = "", parent] = field.slice(1).split(" ");
      edits.push({ commit, parent: parent || undefined, files: [] });
      continue;
    }
    const [, , before = "", after = ""] = field.trim().split(" ");
    const file = fields[++index] ?? "";
    const name = posix.basename(file);
    if (name === SPEC_FILE || isSliceFile(name)) edits.at(-1)?.files.push({ file, before, after });
  }
  return edits;
}
