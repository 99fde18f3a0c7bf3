import { posix } from "node:path";
import { splitAddress } from "../../markdown/links.ts";
import { isRecord } from "../past.ts";
import type { Doc, DocLink } from "../read/document.ts";
import { isMarkdown, type Library } from "../read/library.ts";
import type { Renderer } from "../read/renderers.ts";
import type { Snapshot } from "../read/snapshot.ts";
import type { Fault } from "./fault.ts";

/** Where a link leads. It is undefined where that cannot be known from the repository. */
type Destination = { target: string; exists: boolean; outside?: string } | undefined;

const ELSEWHERE = /^(?:[a-z][a-z\d+.-]*:|\/\/)/i;
const PLACEHOLDER = /[{}<>$…]|%7B|^(?:\.{3}|url|URL|link|[A-Z]+(?:_[A-Z]+)*_(?:URL|LINK|PAGE)|)$|^\.?\/?path\/to\//;

/** The dead links and anchors of these docs, and how many links were followed. */
export async function linkFaults(library: Library, docs: readonly Doc[]): Promise<{ faults: Fault[]; links: number }> {
  const followed = docs.flatMap((doc) => {
    const links = isRecord(doc.path) ? doc.links.filter(({ href }) => href.startsWith("#")) : doc.links;
    return links.flatMap((link) => {
      const destination = follow(link, doc.path, library);
      return destination ? [{ file: doc.path, link, ...destination, fragment: splitAddress(link.href).fragment }] : [];
    });
  });
  await library.load(
    followed.filter(({ fragment, target }) => fragment && isMarkdown(target)).map(({ target }) => target),
  );

  const faults = followed.flatMap(({ file, link, target, exists, outside, fragment }): Fault[] => {
    const place = { file, line: link.line, written: link.href, target };
    if (!exists) return [{ code: "DEAD_LINK", ...place, fragment, outside }];
    const page = fragment === "" ? undefined : library.get(target);
    if (!page) return [];
    // A page of a site is also shown on GitHub, which is where a link from outside the site leads.
    const anchors = library.anchorsOf(page, library.rendererOf(file));
    return anchors.has(fragment) ? [] : [{ code: "DEAD_ANCHOR", ...place, fragment }];
  });
  return { faults, links: followed.length };
}

function follow(link: DocLink, from: string, { snapshot, rendererOf }: Library): Destination {
  if (ELSEWHERE.test(link.href) || PLACEHOLDER.test(link.href)) return undefined;
  const { path } = splitAddress(link.href);
  const renderer = rendererOf(from);
  if (renderer.kind === "other")
    return isMarkdown(path) && path[0] !== "/" ? onGithub(path, from, snapshot) : undefined;
  if (path === "") return { target: from, exists: true };
  return renderer.kind === "mkdocs" ? onMkdocs(path, link, from, renderer, snapshot) : onGithub(path, from, snapshot);
}

function onGithub(path: string, from: string, snapshot: Snapshot): Destination {
  const target = joined(path.startsWith("/") ? "." : posix.dirname(from), path);
  // `../../issues` leaves the files, for another page of the repository.
  if (/^\.\.(?:\/|$)/.test(target)) return undefined;
  if (snapshot.isFolder(target))
    return { target: firstFile(snapshot, [joined(target, "README.md")]) ?? target, exists: true };
  if (snapshot.has(target)) return { target, exists: true };
  // `/pricing` is more likely a route of some web site than a file.
  const isRoute = path.startsWith("/") && !isMarkdown(path) && !snapshot.isFolder(target.split("/")[0] ?? "");
  return isRoute ? undefined : { target, exists: false };
}

function onMkdocs(
  path: string,
  { isHtml }: DocLink,
  from: string,
  { folder, hasFolderUrls, makesPages }: Renderer & { kind: "mkdocs" },
  snapshot: Snapshot,
): Destination {
  const isOnSite = (file: string): boolean =>
    folder === "." ? !file.startsWith("..") : `${file}/`.startsWith(`${folder}/`);
  const isAbsolute = path.startsWith("/");
  const source = joined(isAbsolute ? folder : posix.dirname(from), path);
  if (!isHtml && isOnSite(source) && snapshot.has(source) && !snapshot.isFolder(source))
    return { target: source, exists: true };

  // mkdocs leaves any other link as it is, so the browser follows it from the page's address.
  const hasOwnFolder = hasFolderUrls && !/(?:^|\/)(?:index|README)\.md$/.test(from);
  const address = isAbsolute || !hasOwnFolder ? source : joined(from.replace(/\.\w+$/, ""), path);
  const stem = address.replace(/\/index\.html$|\.html$/, "");
  const pages = [`${stem}.md`, `${stem}/index.md`, `${stem}/README.md`];
  const target = isOnSite(address) && !isMarkdown(path) ? firstFile(snapshot, [address, ...pages]) : undefined;
  if (target !== undefined) return { target, exists: true };
  const isKnowable = isMarkdown(path) || (!isAbsolute && (isOnSite(address) || snapshot.files.has(source)));
  if (makesPages || !isKnowable || source.startsWith("../")) return undefined;
  return { target: source, exists: false, outside: !isOnSite(source) && snapshot.has(source) ? folder : undefined };
}

function firstFile(snapshot: Snapshot, paths: string[]): string | undefined {
  return paths.find((path) => snapshot.files.has(path));
}

/** Normalised, and with no `/` at its end. */
export function joined(folder: string, path: string): string {
  return posix.join(folder, path).replace(/(?<=.)\/$/, "");
}
