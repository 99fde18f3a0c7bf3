import { ALL_PAGES } from "./shared/sidebar.ts";

/** A built site: the content of each file, by its `/`-separated path. */
export type SiteFiles = ReadonlyMap<string, string | Buffer>;

export const MANIFEST = ".wiki-build";

/** The files that a site may have besides those of its pages. */
export const OWN_FILES = {
  /** A folder that has this one holds a site, by our build or by the Python tool's. */
  styleSheet: "assets/wiki.css",
  script: "assets/wiki.js",
  icon: "assets/icon.svg",
  navigation: "assets/navigation.js",
  search: "assets/search.js",
  mermaid: "assets/mermaid.js",
  mermaidLicence: "assets/mermaid.LICENSE.txt",
  allPages: ALL_PAGES,
  llms: "llms.txt",
  sitemap: "sitemap.xml",
  manifest: MANIFEST,
} as const;

/** macOS takes 1,024 bytes, of which the output folder needs some. */
const LONGEST_PATH = 768;
const LONGEST_NAME = 255;

/** Two paths with the same key are one file on macOS and Windows. */
export function pathKey(path: string): string {
  return path.normalize("NFC").toLowerCase();
}

/** `a` and `a/b`, for `a/b/c`. */
export function foldersAbove(path: string): string[] {
  const folders: string[] = [];
  for (let end = path.indexOf("/"); end >= 0; end = path.indexOf("/", end + 1)) folders.push(path.slice(0, end));
  return folders;
}

/** Whether a path names something below the site's folder, in a way that a file system takes and a line can hold. */
export function isPlainPath(path: string): boolean {
  if (/[\\\p{Cc}]|(^|\/)\.{0,2}(\/|$)/u.test(path)) return false;
  const size = Buffer.byteLength(path);
  if (size <= LONGEST_NAME) return true;
  return size <= LONGEST_PATH && path.split("/").every((name) => Buffer.byteLength(name) <= LONGEST_NAME);
}
