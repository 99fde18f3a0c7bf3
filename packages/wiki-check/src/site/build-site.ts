import { existsSync, realpathSync } from "node:fs";
import { join, relative } from "node:path";
import { findUpward, isInside } from "@jig/core/internal";
import { loadOutline } from "../model/load.ts";
import type { Place } from "../model/place.ts";
import { saveDates } from "../records/save.ts";
import type { Edition } from "./edition.ts";
import { refusal } from "./output/survey.ts";
import { writeSite, type WriteResult } from "./output/write-site.ts";
import { renderSite, type RenderedSite } from "./render-site.ts";

/** The folders of a wiki that a build reads. */
export const INPUT_FOLDERS = ["pages", "images", "files"];

export interface BuiltSite extends RenderedSite, WriteResult {
  out: string;
}

/** Writes a site, and then the dates that it shows. Nothing is written unless all of it could be rendered. */
export async function buildSite(place: Place, edition: Edition, named?: string): Promise<BuiltSite> {
  const out = named ?? join(place.folder, "site");
  const outline = await loadOutline(place);
  const input = INPUT_FOLDERS.find((name) => isInside(followLinks(join(place.folder, name)), followLinks(out)));
  if (input !== undefined) throw refusal(`${out} is in the wiki's own ${input}/ folder`);
  const site = await renderSite(outline, edition);
  const written = writeSite(out, site.files, { alone: !edition.showsInternals, isOwn: named === undefined });
  await saveDates(outline);
  return { ...site, ...written, out };
}

/** The real path of something that need not exist yet. */
function followLinks(path: string): string {
  const existing = findUpward(path, existsSync) ?? path;
  return join(realpathSync(existing), relative(existing, path));
}
