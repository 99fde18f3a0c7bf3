import { accessSync, constants, statSync } from "node:fs";
import { join } from "node:path";
import { wikiFile } from "../model/place.ts";
import { categorySlug } from "../model/soundness.ts";
import { Stoppage } from "../model/stoppage.ts";
import type { Wiki } from "../model/wiki.ts";
import { OWN_FILES } from "./files.ts";
import { categoryFolder, copyPath, pageFolder, sourceFolder } from "./plan/addresses.ts";
import { Claims } from "./plan/claims.ts";
import { categoriesOf } from "./plan/site.ts";
import { attachmentAt } from "./plan/targets.ts";

const LARGEST_ATTACHMENT = 100 * 1024 * 1024;

/**
 * Lays out, in memory, every file that any edition of the site could have, and stops where a build would. Each real
 * build starts with this too. What follows it refuses no wiki, so `wiki check` need not spend the time.
 */
export function trialBuild(wiki: Wiki): void {
  const claims = new Claims();
  for (const path of Object.values(OWN_FILES)) claims.add(path, { name: "the site itself" });
  if (!wiki.pages.has("index")) claims.add("index.html", { name: "the front page" });

  const categories = new Set<string>();
  const attachments = new Set([...wiki.pictures.keys()].map((name) => `images/${name}`));
  for (const page of wiki.pages.values()) {
    const { id, file } = page;
    for (const path of [`${pageFolder(id)}index.html`, copyPath(id), `${sourceFolder(id)}index.html`]) {
      claims.add(path, { name: `the page ${id}`, file });
    }
    for (const name of categoriesOf(page).filter((name) => !categories.has(name))) {
      categories.add(name);
      const claimant = { name: `the category "${name}"`, file, line: page.frontMatter.line("categories") };
      claims.add(`${categoryFolder(categorySlug(name))}index.html`, claimant);
    }
    for (const link of page.links) {
      const path = link.page === undefined ? attachmentAt(wiki, id, link.href) : undefined;
      if (path !== undefined) attachments.add(path);
    }
  }

  for (const path of attachments) {
    const file = wikiFile(wiki, path);
    claims.add(path, { name: `the file ${path}`, file });
    accessSync(join(wiki.folder, path), constants.R_OK);
    if (statSync(join(wiki.folder, path)).size > LARGEST_ATTACHMENT) {
      throw new Stoppage("the file is larger than the 100 MiB that a site may carry; make it smaller", file);
    }
  }
}
