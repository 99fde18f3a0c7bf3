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

type Side = "before" | "after";

/** A commit that touched the specs, with git's names for each file's content before and after it. */
interface Edit {
  commit: string;
  parent?: string;
  files: Map<string, Record<Side, string>>;
}

/** The past of a project's slices, along HEAD's first parents. A merge counts as one commit. */
export class SliceHistory {
  readonly #project: Project;

  constructor(project: Project) {
    this.#project = project;
  }

  /** Newest first, through renamed files and folders and changed numbers. */
  async versionsOf(slice: Slice): Promise<Version[]> {
    const { edits, slicesOf, pairsOf } = await this.#log();
    const newest = edits.find(({ files }) => files.has(slice.file));
    let current =
      (newest && findCounterpart(slicesOf(newest, slice.file, "after"), slice)) ?? (await this.#atHead(slice));
    const versions: Version[] = [];
    for (const edit of edits) {
      if (current === undefined) break;
      if (!edit.files.has(current.file)) continue;
      const own = findCounterpart(slicesOf(edit, current.file, "after"), current);
      if (own === undefined) break;
      versions.push({ commit: edit.commit, parent: edit.parent, slice: own });
      current = findCounterpart(slicesOf(edit, own.file, "before"), own) ?? pairsOf(edit).get(own);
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
    const names = edits.flatMap(({ files }) => [...files.values()].flatMap(({ before, after }) => [before, after]));
    const contents = await readObjects(this.#project.root, [...new Set(names)]);
    const parse = memoize((_key: string, file: string, name: string) => slicesIn(file, contents.get(name)));
    const slicesOf = ({ files }: Edit, file: string, side: Side): Slice[] => {
      const name = files.get(file)?.[side];
      return name === undefined ? [] : parse(`${name} ${file}`, file, name);
    };
    const pairsOf = memoize((edit: Edit) => {
      const all = (side: Side): Slice[] => [...edit.files.keys()].flatMap((file) => slicesOf(edit, file, side));
      return pairSlices(all("before"), all("after")).before;
    });
    return { edits, slicesOf, pairsOf };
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
      edits.push({ commit, parent: parent || undefined, files: new Map() });
      continue;
    }
    const [, , before = "", after = ""] = field.trim().split(" ");
    const file = fields[++index] ?? "";
    const name = posix.basename(file);
    if (name === SPEC_FILE || isSliceFile(name)) edits.at(-1)?.files.set(file, { before, after });
  }
  return edits;
}
