import { createHash } from "node:crypto";
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import { isDirectory, isFile, isInside, relativePath } from "@jig/core/internal";
import { byCodePoint, byComponent } from "./order.ts";
import { wikiFile, type Place } from "./place.ts";
import { Stoppage } from "./stoppage.ts";
import { readToml } from "./toml.ts";
import { walk, type WalkOptions } from "./walk.ts";

export const PICTURES_NAME = "images/PICTURES.toml";

/** An entry of PICTURES.toml. Absent text is empty. */
export interface PictureRecord {
  /** The picture's file name in `images/`. */
  name: string;
  depicts: string[];
  digest: string;
  made: string;
  blessed: string;
  line: number;
}

export function readPictures(place: Place): Map<string, PictureRecord> {
  const toml = readToml(place, PICTURES_NAME);
  const entries = toml.keys().map((name): [string, PictureRecord] => {
    const entry = toml.table(name);
    if (/^\.{0,2}$|[/\\]/.test(name)) throw toml.stoppage(name, "is no file name; name a file directly in images/");
    const [digest, made, blessed] = [entry.text("digest"), entry.scalar("made"), entry.text("blessed")];
    return [name, { name, depicts: entry.texts("depicts"), digest, made, blessed, line: entry.line() }];
  });
  return new Map(entries);
}

export function requirePictureFile(place: Place, { name, line }: PictureRecord): void {
  const images = join(place.folder, "images");
  const stop = (fault: string): Stoppage => new Stoppage(`${name} ${fault}`, wikiFile(place, PICTURES_NAME), line);
  if (!isFile(join(images, name))) throw stop("is recorded but is not in images/; add the file or remove its record");
  if (!isInside(realpathSync(images), realpathSync(join(images, name)))) {
    throw stop("is a link to a file outside images/; put the file itself there");
  }
}

/** Whether what a picture depicts is as recorded. A digest from release 0.1 covers other checkouts below it too. */
export function isCurrent(place: Place, picture: PictureRecord): boolean {
  return [false, true].some((entersCheckouts) => picture.digest === subjectDigest(place, picture, { entersCheckouts }));
}

/** One digest of the paths and contents of all that a picture depicts. */
export function subjectDigest(place: Place, picture: PictureRecord, options?: WalkOptions): string {
  const hash = createHash("sha256");
  for (const file of subjectFiles(place, picture, options)) {
    const contents = readFileSync(join(place.root, file));
    hash.update(`${file}\0`).update(createHash("sha256").update(contents).digest());
  }
  return `sha256:${hash.digest("hex")}`;
}

/** The files that a picture depicts, from the project's root, in the digest's order. */
export function subjectFiles(place: Place, { name, depicts, line }: PictureRecord, options?: WalkOptions): string[] {
  return depicts.toSorted(byCodePoint).flatMap((subject) => {
    const stop = (fault: string): Stoppage =>
      new Stoppage(
        `${name} depicts ${subject}, which ${fault}; correct \`depicts\``,
        wikiFile(place, PICTURES_NAME),
        line,
      );
    const path = resolve(place.root, subject);
    if (!isInside(place.root, path)) throw stop("is outside the project");
    if (!existsSync(path)) throw stop("does not exist");
    const files = isDirectory(path) ? walk(path, options).files : [path].filter(isFile);
    if (files.length === 0) throw stop("holds no files");
    return files.map((file) => relativePath(place.root, file)).sort(byComponent);
  });
}
