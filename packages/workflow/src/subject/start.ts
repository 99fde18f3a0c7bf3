import { rmSync } from "node:fs";
import { join } from "node:path";
import { gitList, isFile, readText, sha256, tryGit, writeAtomic, type Checkout } from "@jig/core/internal";
import { STATE_FOLDER } from "../project/own-files.ts";
import type { Project } from "../project/project.ts";
import type { Slice } from "../specs/slice.ts";
import type { Version } from "../specs/versions.ts";

/** The version in which a slice's present stretch of work began. A restart goes on with it; only DONE ends one. */
export function findStart(slice: Slice, versions: readonly Version[]): Version | undefined {
  let start: Version | undefined;
  let later = slice.status;
  for (const version of versions) {
    const { status } = version.slice;
    if (status === "DONE" && later !== "DONE") break;
    if (status === "IN_PROGRESS") start = version;
    later = status;
  }
  return start;
}

/** History cannot show the start of work that is committed before its slice is, so this checkout keeps a note of it. */
export function noteStart(project: Project, slice: Slice, commit: string | undefined): void {
  if (commit === undefined) rmSync(noteFile(project, slice), { force: true });
  else writeAtomic(noteFile(project, slice), `${commit}\n`);
}

/** The noted start, if this user has committed anything between it and `until`. What a pull brought is not their work. */
export async function readNotedStart(
  project: Project,
  checkout: Checkout,
  slice: Slice,
  until: string,
): Promise<string | undefined> {
  const file = noteFile(project, slice);
  const commit = isFile(file) ? readText(file).trim() : undefined;
  if (commit === undefined || !(await checkout.isAncestor(commit, until))) return undefined;
  const [authors, user = ""] = await Promise.all([
    gitList(project.root, ["log", "-z", "--no-show-signature", "--format=<%ae>", `${commit}..${until}`, "--"]),
    tryGit(project.root, ["var", "GIT_AUTHOR_IDENT"]),
  ]);
  return authors.some((author) => user === "" || user.includes(author)) ? commit : undefined;
}

function noteFile({ root }: Project, { id }: Slice): string {
  return join(root, STATE_FOLDER, `start-${sha256(id).slice(0, 16)}`);
}
