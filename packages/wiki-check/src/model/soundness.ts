import { nearest } from "@jig/core/internal";
import type { Page, PageSource } from "./page.ts";
import { PICTURES_NAME } from "./pictures.ts";
import { SETTINGS_NAME } from "./settings.ts";
import { Stoppage } from "./stoppage.ts";
import type { Outline } from "./wiki.ts";

export function requireReachable({ tree }: Outline, page: PageSource, reached: ReadonlySet<string>): void {
  // A child is lost because its parent is, so the parent is the one to name.
  if (reached.has(page.id) || tree.parents.has(page.id)) return;
  const parent = page.id.includes("/") ? `, or add its parent page ${page.id.replace(/\/[^/]*$/, ".md")}` : "";
  const remedy = `list "${page.id}" in the pages of a [[section]] of ${SETTINGS_NAME}${parent}`;
  throw new Stoppage(`no section reaches this page; ${remedy}`, page.file);
}

export function requireSoundPage({ pictures }: Outline, page: Page): void {
  const shown = page.image === "" ? [] : [{ name: page.image, line: page.frontMatter.line("image") }];
  for (const { name, line } of [...page.pictures, ...shown]) {
    if (name === undefined || pictures.has(name)) continue;
    throw new Stoppage(`the picture ${name} has no record; add ["${name}"] to ${PICTURES_NAME}`, page.file, line);
  }
  for (const row of page.infobox.flatMap(({ rows }) => rows)) {
    const { label, link } = row;
    if (link === "" || /^(https?:)?\/\//i.test(link)) continue;
    const sentence = `the infobox row "${label}" links to ${link}; a row's link must start with http://, https:// or //`;
    throw new Stoppage(sentence, page.file, row.line);
  }
}

export function requireKnownSections({ settings, pages }: Outline): void {
  const categories = new Set([...pages.values()].flatMap((page) => (page.isApproved ? page.categories : [])));
  const slugs = new Set([...categories].map(categorySlug));
  for (const section of settings.toml.tables("section")) {
    const page = section.texts("pages").find((id) => !pages.has(id));
    if (page !== undefined) {
      throw section.stoppage("pages", `lists "${page}", which is no page; ${remedy(page, pages.keys())}`);
    }
    const category = section.texts("categories").find((name) => !slugs.has(categorySlug(name)));
    if (category !== undefined) {
      const fault = `lists "${category}", which no approved page has; ${remedy(category, categories)}`;
      throw section.stoppage("categories", fault);
    }
  }
}

/** What names a category in addresses. A name with no ASCII letter or digit keeps its own letters. */
export function categorySlug(name: string): string {
  const slug = (others: RegExp): string => name.toLowerCase().replace(others, "-").replace(/^-|-$/g, "");
  return slug(/[^a-z0-9]+/g) || slug(/[^\p{L}\p{N}]+/gu);
}

function remedy(name: string, known: Iterable<string>): string {
  const match = nearest(name.replace(/\.md$/, ""), known);
  return match === undefined ? "remove it from the list" : `write "${match}" if that is meant, or remove it`;
}
