import { listSome } from "@jig/core/internal";
import type { Evidence } from "./evidence.ts";

export interface Unseen {
  message: string;
  /** `gate.strict` refuses it. */
  isGrave: boolean;
}

export const UNSEEN_FIX =
  "Split the file or save it as UTF-8. If it is not code, list it under `exclude` in .jig/config.yaml.";

/** What a review says that its reviewer was not shown. */
export function unseenIn({ extra }: Pick<Evidence, "extra">): Unseen[] {
  const describe = (files: unknown, why: string, isGrave: boolean): Unseen[] =>
    Array.isArray(files)
      ? [{ message: `the reviewer was not shown ${listSome(files.map(String))}, ${why}`, isGrave }]
      : [];
  return [
    ...describe(extra?.not_seen, "as too large or not text", true),
    ...describe(extra?.marked_generated, "which the change itself calls generated", false),
  ];
}
