import { posix } from "node:path";

export interface Link {
  /** The address, percent-encoded. */
  href: string;
  line: number;
  /** Where the address is a Markdown file below `pages/`, or only a fragment: the id that it names, page or not. */
  page?: string;
  /** Decoded, without `#`. Empty where there is none. */
  fragment: string;
}

export interface Picture {
  src: string;
  line: number;
  /** The file name under which it needs a record. An outside address has none. */
  name?: string;
}

const OUTSIDE = /^(?:[a-z][a-z\d+.-]*:|\/\/)/i;

/** Whether an address is a path from the page that holds it. */
export function isRelative(href: string): boolean {
  return !OUTSIDE.test(href) && !href.startsWith("/");
}

/** Whether an address, of any host, names a Markdown file. `.md` in the host's name or the query does not. */
export function leadsToMarkdown(href: string): boolean {
  const withoutHost = href.replace(/^(?:[a-z][a-z\d+.-]*:)?\/\/[^/?#]*|^mailto:.*/i, "");
  return splitAddress(withoutHost).path.endsWith(".md");
}

/** Reads an address on the page `from`. */
export function readLink(href: string, from: string, line: number): Link {
  const { path, fragment } = splitAddress(href);
  if (href.startsWith("#")) return { href, line, page: from, fragment };
  if (!isRelative(href) || !path.endsWith(".md")) return { href, line, fragment };
  // From above `pages/`, since a path may leave that folder and come back.
  const target = posix.join("pages", from, "..", path);
  const page = target.startsWith("pages/") ? target.slice("pages/".length, -".md".length) : undefined;
  return { href, line, page, fragment };
}

export function readPicture(src: string, line: number): Picture {
  if (OUTSIDE.test(src) || src.startsWith("#")) return { src, line };
  return { src, line, name: posix.basename(splitAddress(src).path) };
}

/** The decoded parts of an address, without its query. */
export function splitAddress(href: string): { path: string; fragment: string } {
  const [, path = "", fragment = ""] = /^([^?#]*)[^#]*#?(.*)$/s.exec(href) ?? [];
  return { path: decode(path), fragment: decode(fragment) };
}

export function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
