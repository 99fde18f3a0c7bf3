import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CannotGrade, isFile } from "@jig/core/internal";
import { isPlainPath, MANIFEST } from "../files.ts";

const VERSION = 1;

/** A file that a build wrote. The digest is the proof: a name alone could have been put in the list by anyone. */
export interface Written {
  path: string;
  digest: string;
}

/** What earlier builds wrote into a folder. Undefined where it has no list of ours. */
export function readManifest(folder: string): Written[] | undefined {
  const file = join(folder, MANIFEST);
  if (!isFile(file)) return undefined;
  const [header = "", ...lines] = readFileSync(file, "utf8").trimStart().split(/\r?\n/);
  const version = /^# wiki-build (\d+)$/.exec(header)?.[1];
  if (version === undefined) return undefined;
  if (Number(version) > VERSION) {
    throw new CannotGrade("NEWER_FORMAT", `${file} was written by a newer jig`, "Update jig, or use another folder.");
  }
  return lines.flatMap((line) => {
    const [, digest, path] = /^([0-9a-f]{64}) {2}(.+)$/s.exec(line) ?? [];
    return digest !== undefined && path !== undefined && isPlainPath(path) ? [{ path, digest }] : [];
  });
}

export function formatManifest(written: Written[]): string {
  return `# wiki-build ${VERSION}\n${written.map(({ path, digest }) => `${digest}  ${path}\n`).join("")}`;
}

/** The Python tool's list has the same name as ours, and holds bare paths. */
export function readPythonList(folder: string): string[] {
  const file = join(folder, MANIFEST);
  return isFile(file) ? readFileSync(file, "utf8").split(/\r?\n/).filter(isPlainPath) : [];
}
