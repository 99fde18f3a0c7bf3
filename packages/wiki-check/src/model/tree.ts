import { byCodePoint } from "./order.ts";
import type { PageSource } from "./page.ts";
import type { Section } from "./settings.ts";

/** How pages nest. Everything in it is a page id. */
export interface Tree {
  /** Sorted. A page with no children has no entry. */
  children: Map<string, string[]>;
  parents: Map<string, string>;
  /** The reachable pages: the sections in order, each listed page depth first, each page once. */
  order: string[];
  /** The pages whose titles and intents are appended to the goals page, in that order. */
  collected: string[];
}

export function buildTree(pages: ReadonlyMap<string, PageSource>, sections: readonly Section[]): Tree {
  const children = new Map<string, string[]>();
  const parents = new Map<string, string>();
  for (const id of [...pages.keys()].sort(byCodePoint)) {
    const parent = id.slice(0, Math.max(0, id.lastIndexOf("/")));
    if (!pages.has(parent)) continue;
    parents.set(id, parent);
    if (!children.has(parent)) children.set(parent, []);
    children.get(parent)?.push(id);
  }
  const reached = new Set<string>();
  const reach = (id: string): void => {
    if (reached.has(id) || !pages.has(id)) return;
    reached.add(id);
    children.get(id)?.forEach(reach);
  };
  for (const section of sections) section.pages.forEach(reach);
  const order = [...reached];
  return { children, parents, order, collected: order.filter((id) => isCollected(pages.get(id))) };
}

function isCollected(page: PageSource | undefined): boolean {
  return page !== undefined && page.isApproved && page.needsCitations && page.id !== "goals";
}
