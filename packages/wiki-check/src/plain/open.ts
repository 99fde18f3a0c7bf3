import { realpathSync } from "node:fs";
import { join } from "node:path";
import { findGitRoot, isKnownToGit, relativePath, type LoadedSettings, type Ungraded } from "@jig/core/internal";
import type { Place } from "../model/place.ts";
import type { Doc } from "./read/document.ts";
import { Library } from "./read/library.ts";
import { snapshotOfToday } from "./read/snapshot.ts";
import { selectDocs, type Scope, type Selection } from "./select.ts";

export interface DocsRequest {
  place: Place;
  selection: Selection;
  settings: LoadedSettings;
}

/** The chosen docs, read. */
export interface OpenDocs {
  scope: Scope;
  today: Library;
  docs: Doc[];
  /** The chosen files that could not be read. */
  ungraded: Ungraded[];
  notes: string[];
  /** A path from the top, as reports show it: from the checked folder. */
  show: (path: string) => string;
}

/** The whole repository is listed, since a link may leave the checked folder. */
export async function openDocs({ place, selection, settings }: DocsRequest): Promise<OpenDocs> {
  const root = realpathSync.native(place.root);
  const top = ((await isKnownToGit(root)) && findGitRoot(root)) || root;
  const wiki = relativePath(top, join(root, relativePath(place.root, place.folder)));
  const scope = { top, root: relativePath(top, root) || ".", wiki, settings };
  const snapshot = await snapshotOfToday(top);
  const { files, notes } = await selectDocs(selection, scope, snapshot);
  const today = await Library.open(snapshot);
  const docs = await today.load(files);
  const show = (path: string): string => (top === root ? path : relativePath(root, join(top, path)) || ".");
  const ungraded = [...today.unreadable].map(([path, entry]) => ({ ...entry, file: show(path) }));
  return { scope, today, docs, ungraded, notes, show };
}
