import { join, resolve } from "node:path";
import { CannotGrade, isDirectory, relativePath } from "@jig/core/internal";

/** The `ungraded` code of a project that has no wiki to check. */
export const NO_WIKI = "NO_WIKI";

export interface PlaceOptions {
  /** The project, which citations and `depicts` start from. By default the working directory. */
  root?: string;
  /** The wiki's folder, from the working directory. By default `<root>/docs/wiki`. */
  wiki?: string;
}

/** Where a project and its wiki are, as absolute paths. */
export interface Place {
  root: string;
  folder: string;
}

export function locate(options: PlaceOptions): Place {
  const root = resolve(options.root ?? ".");
  if (!isDirectory(root)) throw new CannotGrade("USAGE", `there is no folder ${options.root}`, "Check --root.");
  return { root, folder: options.wiki === undefined ? join(root, "docs", "wiki") : resolve(options.wiki) };
}

export function requireWiki(place: Place): void {
  if (isDirectory(place.folder)) return;
  const advice = "Run `wiki init` to start one, or point --root or --wiki at yours.";
  throw new CannotGrade(NO_WIKI, `there is no wiki at ${wikiFile(place, ".")}`, advice);
}

/** A file of the wiki as reports name it: from the project's root. */
export function wikiFile({ root, folder }: Place, name: string): string {
  return relativePath(root, join(folder, name));
}
