import { categorySlug } from "../../model/soundness.ts";
import { ALL_PAGES, type NavigationEntry, type NavigationSection } from "../shared/sidebar.ts";
import { categoryFolder, folderHref, pageFolder } from "./addresses.ts";
import type { Site } from "./site.ts";

/** How many entries of one list a page carries. More would make a site grow with the square of its pages. */
const MOST_ENTRIES = 9;

/** The sidebar's tree, and the part of it that each page carries for readers without scripts. */
export class Navigation {
  readonly sections: NavigationSection[];
  /** By link: the index of its section, then of each entry on the way to it. */
  private readonly routes = new Map<string, number[]>();

  constructor(site: Site) {
    this.sections = site.wiki.settings.sections
      .map(({ title, pages, categories }) => {
        const listed = new Set<string>();
        const entries = pages.flatMap((id) => pageEntries(site, id, listed));
        return { title, entries: [...entries, ...categories.flatMap((name) => categoryEntries(site, name))] };
      })
      .filter(({ entries }) => entries.length > 0);
    this.sections.forEach(({ entries }, index) => this.record(entries, [index]));
  }

  /** The sections near a link's own, which alone is opened, and only along the way to the link. */
  around(href: string | undefined): NavigationSection[] {
    const [current, ...route] = (href === undefined ? undefined : this.routes.get(href)) ?? [];
    return nearby(this.sections, current).map(([{ title, entries }, index]) => {
      const whole = `${ALL_PAGES}#${sectionAnchor(index)}`;
      return { title, entries: index === current ? prune(entries, route, whole) : [more(entries.length, whole)] };
    });
  }

  private record(entries: NavigationEntry[], above: number[]): void {
    entries.forEach(({ href, children = [] }, index) => {
      if (!this.routes.has(href)) this.routes.set(href, [...above, index]);
      this.record(children, [...above, index]);
    });
  }
}

/** The id of a section on the page that lists all pages. */
export function sectionAnchor(index: number): string {
  return `section:${index + 1}`;
}

/** The children of a page that is not shown take its place. */
function pageEntries(site: Site, id: string, listed: Set<string>): NavigationEntry[] {
  if (listed.has(id)) return [];
  listed.add(id);
  const children = (site.wiki.tree.children.get(id) ?? []).flatMap((child) => pageEntries(site, child, listed));
  const page = site.pages.get(id);
  if (!page) return children;
  return [
    { title: page.title, href: folderHref(site.edition, pageFolder(id)), ...(children.length > 0 && { children }) },
  ];
}

function categoryEntries({ categories, edition }: Site, name: string): NavigationEntry[] {
  const slug = categorySlug(name);
  return categories.has(slug) ? [{ title: name, href: folderHref(edition, categoryFolder(slug)) }] : [];
}

function prune(entries: NavigationEntry[], [current, ...route]: number[], whole: string): NavigationEntry[] {
  const kept = nearby(entries, current).map(([{ title, href, children = [] }, index]) => ({
    title,
    href,
    children: index === current ? prune(children, route, whole) : [],
  }));
  const left = entries.length - kept.length;
  return left > 0 ? [...kept, more(left, whole)] : kept;
}

function more(count: number, href: string): NavigationEntry {
  return { title: `${count} more…`, href, more: true };
}

function nearby<T>(items: T[], centre = 0): [item: T, index: number][] {
  const start = Math.max(0, Math.min(centre - (MOST_ENTRIES >> 1), items.length - MOST_ENTRIES));
  return items.slice(start, start + MOST_ENTRIES).map((item, offset) => [item, start + offset]);
}
