import { realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import {
  CannotGrade,
  exclusionTest,
  globMatcher,
  isForeignFolder,
  isInside,
  isTestData,
  misuse,
  relativePath,
  type LoadedSettings,
} from "@jig/core/internal";
import { locatePath } from "../citations/survey/locate.ts";
import { isMarkdown } from "./read/library.ts";
import type { Snapshot } from "./read/snapshot.ts";

/** Which docs to read: files and folders as a user typed them, or the globs of `docs.include`. */
export type Selection = { paths: readonly string[] } | { globs: readonly string[] };

export interface Scope {
  /** The repository's top, with no links in it. */
  top: string;
  /** The checked folder, from `top`. */
  root: string;
  /** The wiki's folder, from `top`. */
  wiki: string;
  settings: LoadedSettings;
}

export interface Selected {
  /** From the top. A link is replaced by the file that it leads to. */
  files: string[];
  notes: string[];
}

export async function selectDocs(selection: Selection, scope: Scope, snapshot: Snapshot): Promise<Selected> {
  const { top, root, wiki } = scope;
  const settings = { ...scope.settings, root: realpathSync.native(scope.settings.root) };
  const markdown = [...snapshot.files].filter(isMarkdown);
  const hasWiki = snapshot.files.has(`${wiki}/wiki.toml`);
  /** Samples, other people's code and the wiki's pages are read only where they are asked for by name. */
  const isSetApart = (path: string): boolean =>
    isTestData(path) || isForeignFolder(path) || (hasWiki && path.startsWith(`${wiki}/`));
  const notes: string[] = [];
  const found: string[] = [];

  if ("paths" in selection) {
    for (const given of selection.paths) {
      const path = pathFromTop(given, scope, snapshot);
      const below = markdown.filter(
        (file) => isBelow(file, path) && (file === path || isSetApart(`${path}/`) || !isSetApart(file)),
      );
      if (below.length === 0)
        throw new CannotGrade("NOTHING_CHECKED", `${given} holds no Markdown`, "Name a .md file, or a folder of them.");
      found.push(...below);
    }
  } else {
    for (const glob of selection.globs) {
      const matches = await globMatcher([glob]);
      const matched = markdown.filter((file) => matches(relativePath(settings.root, join(top, file))));
      if (matched.length === 0) notes.push(`docs.include: ${glob} matches no Markdown file`);
      const isAskedFor = isTestData(`${glob}/`) || isForeignFolder(`${glob}/`);
      found.push(...matched.filter((file) => isBelow(file, root) && (isAskedFor || !isSetApart(file))));
    }
  }

  const isExcluded = await exclusionTest(settings, top);
  const files = [...new Set(found)]
    .filter((file) => !isExcluded(file))
    .flatMap((file) => {
      const location = locatePath(top, file);
      if (location.kind === "file") return [location.real];
      notes.push(`not checked: ${file}, a link that leads to no file of the project`);
      return [];
    });
  return { files: [...new Set(files)].sort(), notes };
}

function pathFromTop(given: string, { top, root }: Scope, snapshot: Snapshot): string {
  const folder = join(top, root);
  let real: string;
  try {
    real = realpathSync.native(isInside(folder, resolve(given)) ? resolve(given) : resolve(folder, given));
  } catch {
    throw misuse(`there is no file or folder ${given}`, "Name Markdown files, or folders of them.");
  }
  if (!isInside(top, real)) throw misuse(`${given} is outside the project`, "Name its project with --root.");
  const path = relativePath(top, real) || ".";
  if (snapshot.has(path)) return path;
  throw new CannotGrade(
    "NOTHING_CHECKED",
    `${given} is empty, or git ignores it`,
    "Name docs that are part of the project.",
  );
}

function isBelow(file: string, path: string): boolean {
  return path === "." || file === path || file.startsWith(`${path}/`);
}
