import { checkWiki, NO_WIKI } from "@jig/wiki-check/internal";
import type { Tool } from "../tool.ts";

export const wiki: Tool = {
  name: "wiki",
  absent: NO_WIKI,
  run: async ({ root }) => ({ report: await checkWiki({ root }) }),
};
