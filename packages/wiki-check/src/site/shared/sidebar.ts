import { escapeHtml, field, fieldText } from "./escape.ts";

/** A link in the sidebar. Its address is relative to the site's root. */
export interface NavigationEntry {
  title: string;
  href: string;
  children?: NavigationEntry[];
  /** Stands for entries that were left out. */
  more?: true;
}

export interface NavigationSection {
  title: string;
  entries: NavigationEntry[];
}

export const ALL_PAGES = "pages.html";

/**
 * The sidebar's content. A build calls this with the few entries around one page, and the browser calls it again with
 * the whole tree, which is stored once.
 */
export function renderSidebar(sections: NavigationSection[], root: string, current: string | undefined): string {
  const holdsCurrent = (entry: NavigationEntry): boolean =>
    entry.href === current || (entry.children?.some(holdsCurrent) ?? false);
  const list = (entries: NavigationEntry[]): string =>
    entries.length > 0 ? `<ul>${entries.map(item).join("")}</ul>` : "";
  const link = ({ title, href, more }: NavigationEntry): string => {
    const state = more ? ' class="more"' : href === current ? ' aria-current="page"' : "";
    return `<a href="${escapeHtml(root + href || "./")}"${state}>${field(title)}</a>`;
  };
  const item = (entry: NavigationEntry): string => {
    if (!entry.children?.length) return `<li>${link(entry)}</li>`;
    const toggle = `<summary class="icon" aria-label="Pages under ${escapeHtml(fieldText(entry.title))}"></summary>`;
    const open = holdsCurrent(entry) ? " open" : "";
    return `<li>${link(entry)}<details${open}>${toggle}${list(entry.children)}</details></li>`;
  };
  const section = ({ title, entries }: NavigationSection): string =>
    `<p class="caption">${field(title)}</p>${list(entries)}`;
  return sections.map(section).join("") + link({ title: "All pages", href: ALL_PAGES, more: true });
}
