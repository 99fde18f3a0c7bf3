export interface Item {
  group: "system" | "project" | "checks" | "linters" | "probes" | "reviewers";
  name: string;
  found: boolean;
  /** Where it was found, or how to get it. */
  detail: string;
}

export type Examiner = (root: string) => Item[] | Promise<Item[]>;

/** An item that is found exactly when `where` is known. */
export function item(group: Item["group"], name: string, where: string | false | undefined, howToGet: string): Item {
  return { group, name, found: Boolean(where), detail: where || howToGet };
}
