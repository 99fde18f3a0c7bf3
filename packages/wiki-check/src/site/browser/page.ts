import type { SearchPage } from "../shared/search.ts";
import type { NavigationSection } from "../shared/sidebar.ts";

declare global {
  /** What the site's other scripts leave behind. */
  interface Window {
    wikiNavigation?: NavigationSection[];
    wikiSearch?: SearchPage[];
    mermaid?: {
      initialize(settings: object): void;
      render(id: string, text: string): Promise<{ svg: string }>;
    };
  }
}

/** The way from this page to the site's root, such as `../../`. */
export function siteRoot(): string {
  return document.documentElement.dataset.root ?? "";
}

/** Runs a script of assets/. A page opened from a file may do that, though it may neither fetch nor import. */
export function loadAsset(name: string): Promise<unknown> {
  return new Promise((onload, onerror) => {
    document.head.append(element("script", { src: `${siteRoot()}assets/${name}`, onload, onerror }));
  });
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}
