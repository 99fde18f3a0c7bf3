import { join, resolve } from "node:path";
import { misuse, nearest, relativePath } from "@jig/core/internal";
import type { PageSource } from "./page.ts";
import type { Wiki } from "./wiki.ts";

/** The page that a user names by its id, with or without `.md`, or by its file's path. */
export function findPage<P extends PageSource>({ root, folder, pages }: Wiki<P>, name: string): P | undefined {
  const asPath = (from: string): string => relativePath(join(folder, "pages"), resolve(from, name));
  const spellings = [name, asPath("."), asPath(root)];
  return [name, ...spellings.map(withoutExtension)].map((id) => pages.get(id)).find(Boolean);
}

/** What to do about a name that `findPage` does not know, without a full stop. */
export function pageAdvice({ pages }: Wiki<PageSource>, name: string): string {
  const match = nearest(withoutExtension(name), pages.keys());
  return match === undefined ? "name a page by its path below pages/" : `write ${match} if that is meant`;
}

function withoutExtension(name: string): string {
  return name.replace(/\.md$/, "");
}

/** The pages that a user named for `verb`, or every page where none is named. */
export function pagesNamed<P extends PageSource>(wiki: Wiki<P>, names: readonly string[], verb: string): P[] {
  const named = names.map((name) => {
    const page = findPage(wiki, name);
    if (!page) throw misuse(`the wiki has no page "${name}"`, `To ${verb} one, ${pageAdvice(wiki, name)}.`);
    return page;
  });
  return [...(names.length > 0 ? new Set(named) : wiki.pages.values())];
}
