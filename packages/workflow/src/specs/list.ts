import { readdirSync } from "node:fs";
import { join, posix } from "node:path";
import {
  CannotGrade,
  compareText,
  errorCode,
  isDirectory,
  readText,
  toUngraded,
  type Ungraded,
} from "@jig/core/internal";
import { specsFolder, type Project } from "../project/project.ts";
import { isSliceFile, parseSlices, SPEC_FILE, type Slice } from "./slice.ts";

export interface Listing {
  /** The folders that hold a spec.md or a slice file. */
  folders: string[];
  slices: Slice[];
  /** The files that could not be read. */
  unreadable: Ungraded[];
}

/** Every slice of a project, by folder: files by name, then the embedded ones. */
export function readSpecs(project: Project): Listing {
  const specs = specsFolder(project);
  const listings = namesIn(join(project.root, specs)).map((name) => readSpec(project, posix.join(specs, name)));
  return {
    folders: listings.flatMap(({ folders }) => folders),
    slices: listings.flatMap(({ slices }) => slices),
    unreadable: listings.flatMap(({ unreadable }) => unreadable),
  };
}

export function readSpec({ root }: Project, folder: string): Listing {
  const names = namesIn(join(root, folder));
  const files = [...names.filter(isSliceFile), ...names.filter((name) => name === SPEC_FILE)];
  const listing: Listing = { folders: files.length > 0 ? [folder] : [], slices: [], unreadable: [] };
  for (const file of files.map((name) => `${folder}/${name}`)) {
    try {
      listing.slices.push(...parseSlices(file, readText(join(root, file), file)));
    } catch (error) {
      listing.unreadable.push(toUngraded(error));
    }
  }
  return listing;
}

/** Every slice of a project. A file that cannot be read is a CannotGrade. */
export function listSlices(project: Project): Slice[] {
  return whole(readSpecs(project)).slices;
}

export function whole(listing: Listing): Listing {
  refuse(listing.unreadable[0]);
  return listing;
}

export function refuse(problem: Ungraded | undefined): void {
  if (problem) throw new CannotGrade(problem.code, problem.cause, problem.advice ?? "", problem.file);
}

/** Sorted. A folder that is not there, or is a file, has none. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort(compareText);
  } catch (error) {
    if (errorCode(error) === "ENOENT" || errorCode(error) === "ENOTDIR") return [];
    throw error;
  }
}

/** Where there is no such folder, the command was most likely run in the wrong place. */
export function requireSpecs(project: Project): void {
  if (isDirectory(join(project.root, specsFolder(project)))) return;
  const advice = "Run it in a project with specs; `workflow new SLUG` starts one.";
  throw new CannotGrade("NO_SPECS", `there is no ${specsFolder(project)} in ${project.root}`, advice);
}
