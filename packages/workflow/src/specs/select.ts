import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join, posix, resolve } from "node:path";
import { CannotGrade, isDirectory, isFile, relativePath } from "@jig/core/internal";
import { findProject, specsFolder, type Project } from "../project/project.ts";
import { listSlices, readSpec, refuse, whole } from "./list.ts";
import { isEmbedded, isSliceFile, type Slice } from "./slice.ts";
import { isActive } from "./states.ts";

export interface SliceQuery {
  cwd?: string;
  /** A spec.md, its folder or a slice file. Without `slice`, a slice's id will do too. */
  spec?: string;
  /** A slice's id, or any part of its heading. Without `spec`, every spec is searched. */
  slice?: string;
}

export interface Selection {
  project: Project;
  /** Absent only where nothing was named and no slice is IN_PROGRESS, REVIEWED or RECONCILED. */
  slice: Slice | undefined;
}

/** The slice that was named, or else the one that is being worked on. Anything unclear is a CannotGrade. */
export async function selectSlice({ cwd = process.cwd(), spec, slice: fragment }: SliceQuery = {}): Promise<Selection> {
  const isId = spec !== undefined && /^\d+-\d+[a-z]?$/.test(spec) && !existsSync(resolve(cwd, spec));
  if (isId && fragment === undefined) return selectSlice({ cwd, slice: spec });
  const { project, slices, where } = spec === undefined ? everySpec(cwd) : oneSpec(cwd, spec);
  let slice: Slice | undefined;
  if (fragment !== undefined) slice = matchFragment(slices, fragment, where);
  else if (spec !== undefined && slices.length === 1) slice = slices[0];
  else slice = await workedOn(project, slices);
  if (slice === undefined && spec !== undefined) {
    throw new CannotGrade("NO_SUCH_SLICE", `no slice of ${where} is in progress`, choices(slices));
  }
  refuse(slice?.problem);
  return { project, slice };
}

/** As `selectSlice`, where there must be a slice. */
export async function requireSlice(query: SliceQuery): Promise<{ project: Project; slice: Slice }> {
  const { project, slice } = await selectSlice(query);
  if (slice) return { project, slice };
  const advice = "Name the spec and the slice. `workflow status` lists them, and `workflow new SLUG` starts one.";
  throw new CannotGrade("NO_SUCH_SLICE", "no slice is IN_PROGRESS, REVIEWED or RECONCILED", advice);
}

interface Candidates {
  project: Project;
  slices: Slice[];
  where: string;
}

function everySpec(cwd: string): Candidates {
  const project = findProject(cwd);
  return { project, slices: listSlices(project), where: specsFolder(project) };
}

function oneSpec(cwd: string, spec: string): Candidates {
  const path = locateSpec(cwd, spec);
  const directory = isDirectory(path) ? path : dirname(path);
  const project = findProject(directory);
  const folder = relativePath(project.root, realpathSync(directory));
  if (posix.dirname(folder) !== specsFolder(project)) {
    const advice = `A spec is a folder in ${specsFolder(project)}; layout.docs_root in scaffold.json moves that.`;
    throw new CannotGrade("NO_SUCH_SPEC", `${spec} is not a spec of this project`, advice);
  }
  const { slices } = whole(readSpec(project, folder));
  if (!isFile(path) || !isSliceFile(basename(path))) return { project, slices, where: folder };
  const file = `${folder}/${basename(path)}`;
  return { project, slices: slices.filter((slice) => slice.file === file), where: file };
}

/** The commands that we suggest name a spec from the project's root, and must work from any folder in it. */
function locateSpec(cwd: string, spec: string): string {
  if (existsSync(resolve(cwd, spec))) return resolve(cwd, spec);
  const project = findProject(cwd);
  const path = [join(project.root, spec), join(project.root, specsFolder(project), spec)].find(existsSync);
  if (path !== undefined) return path;
  throw new CannotGrade("NO_SUCH_SPEC", `there is no spec at ${spec}`, "Give a spec.md, its folder or a slice file.");
}

function matchFragment(slices: Slice[], fragment: string, where: string): Slice {
  const wanted = fragment.trim().toLowerCase();
  let matches = slices.filter(({ id }) => id.toLowerCase() === wanted);
  // A whole id never matches a label that only mentions it.
  if (matches.length === 0 && wanted !== "" && !/^\d{3,}-\d{2,}$/.test(wanted)) {
    matches = slices.filter(({ label }) => `## slice ${label.toLowerCase()}`.includes(wanted));
  }
  const inFiles = matches.filter((slice) => !isEmbedded(slice));
  const [match, ...others] = inFiles.length > 0 ? inFiles : matches;
  if (!match) throw new CannotGrade("NO_SUCH_SLICE", `no slice of ${where} matches "${fragment}"`, choices(slices));
  if (others.length === 0) return match;
  throw new CannotGrade("AMBIGUOUS_SLICE", `several slices match "${fragment}"`, choices([match, ...others]));
}

async function workedOn(project: Project, slices: Slice[]): Promise<Slice | undefined> {
  const active = slices.filter(({ status }) => isActive(status));
  if (active.length <= 1) return active[0];
  const { narrowToThisBranch } = await import("./claims.ts");
  const ours = await narrowToThisBranch(project, active);
  if (ours.length === 1) return ours[0];
  throw new CannotGrade("AMBIGUOUS_SLICE", "several slices are in progress", choices(ours));
}

function choices(slices: Slice[]): string {
  if (slices.length === 0) return "A slice begins with a heading such as `## Slice 001-01 — name`.";
  const names = slices.slice(0, 20).map(({ folder, id, status }) => `${folder} ${id} (${status})`);
  return `Name one of: ${names.join(", ")}${slices.length > names.length ? ", …" : "."}`;
}
