import { lstatSync } from "node:fs";
import { join, posix } from "node:path";
import { isFile, isInside, relativePath } from "@jig/core/internal";
import { isRelative, readLink, splitAddress } from "../../markdown/links.ts";
import type { Outline } from "../../model/wiki.ts";
import { encodePath } from "./addresses.ts";
import { webAddress, type Site } from "./site.ts";

/** Where a link of a page leads on the site. A `fragment` is empty or starts with `#`. */
export type Target =
  | { kind: "page"; id: string; fragment: string }
  /** A picture or PDF, which has the same path in the site as in the wiki's folder. */
  | { kind: "attachment"; path: string; fragment: string }
  /** A file of the project, from the site's root. */
  | { kind: "local"; href: string }
  | { kind: "outside"; href: string }
  | { kind: "dead" }
  /** Only the link's text is shown. */
  | { kind: "withheld" };

export function resolveTarget({ wiki, edition, pages }: Site, from: string, href: string): Target {
  if (!isRelative(href)) return outsideTarget(href);
  const fragment = /#.+/s.exec(href)?.[0] ?? "";
  const id = splitAddress(href).path === "" ? from : readLink(href, from, 0).page;
  if (id !== undefined && pages.has(id)) return { kind: "page", id, fragment };
  if (id !== undefined) return { kind: edition.showsInternals ? "dead" : "withheld" };

  const attachment = attachmentAt(wiki, from, href);
  if (attachment !== undefined) return { kind: "attachment", path: attachment, fragment };
  if (!edition.showsInternals) return { kind: "withheld" };

  const file = join(wiki.folder, pathInWiki(from, href));
  const repository = webAddress(wiki.settings.site.github);
  if (repository !== undefined && isInside(wiki.root, file)) {
    return { kind: "outside", href: `${repository}/blob/HEAD/${encodePath(relativePath(wiki.root, file))}${fragment}` };
  }
  if (!edition.reachesFiles) return { kind: "withheld" };
  return { kind: "local", href: `../${encodePath(pathInWiki(from, href))}${fragment}` };
}

export function outsideTarget(href: string): Target {
  if (/^(javascript|vbscript|data|blob|file):/i.test(href)) return { kind: "withheld" };
  // On a page opened from a file, `//host` would be a file too.
  return { kind: "outside", href: href.startsWith("//") ? `https:${href}` : href };
}

/** The recorded picture, or the PDF directly in files/, that a link names. */
export function attachmentAt(
  wiki: Pick<Outline, "folder" | "pictures">,
  from: string,
  href: string,
): string | undefined {
  if (!isRelative(href)) return undefined;
  const path = pathInWiki(from, href);
  if (path.startsWith("images/") && wiki.pictures.has(path.slice("images/".length))) return path;
  if (!/^files\/[^/]+\.pdf$/i.test(path) || !isFile(join(wiki.folder, path))) return undefined;
  // A link could put any file of the machine on the web.
  return ["files", path].some((name) => lstatSync(join(wiki.folder, name)).isSymbolicLink()) ? undefined : path;
}

function pathInWiki(from: string, href: string): string {
  return posix.join("pages", from, "..", splitAddress(href).path);
}
