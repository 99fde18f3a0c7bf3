import type { Edition } from "../edition.ts";

// A folder of the site is empty for the root, and otherwise ends in `/`.

export function pageFolder(id: string): string {
  return id === "index" ? "" : `${id}/`;
}

export function sourceFolder(id: string): string {
  return `${pageFolder(id)}source/`;
}

export function categoryFolder(slug: string): string {
  return slug === "" ? "category/" : `category/${slug}/`;
}

export function copyPath(id: string): string {
  return `${pageFolder(id)}index.md`;
}

/** The way from a folder to the site's root. */
export function rootFrom(folder: string): string {
  return folder.replace(/[^/]+/g, "..");
}

/** A path as it goes into a link, in HTML or in Markdown. */
export function encodePath(path: string): string {
  return encodeURIComponent(path).replaceAll("%2F", "/").replaceAll("(", "%28").replaceAll(")", "%29");
}

/** The link to a folder's page, from the site's root or from where `root` leads there. */
export function folderHref({ indexName }: Edition, folder: string, root?: string): string {
  const href = encodePath(folder) + indexName;
  return root === undefined ? href : root + href || "./";
}
