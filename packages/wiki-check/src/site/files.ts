/** A built site: the content of each file, by its `/`-separated path. */
export type SiteFiles = ReadonlyMap<string, string | Buffer>;

/** A folder that has this file holds a site, by our build or by the Python tool's. */
export const STYLE_SHEET = "assets/wiki.css";

export const MANIFEST = ".wiki-build";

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
  const isName = (name: string): boolean => !/^\.{0,2}$/.test(name) && Buffer.byteLength(name) <= 255;
  return !/[\\\p{Cc}]/u.test(path) && path.split("/").every(isName);
}
