import { plural } from "@jig/core/internal";
import { loadOutline } from "../model/load.ts";
import { parseCommand, type WikiCommand } from "./command.ts";
import { done } from "./outcome.ts";

export const command: WikiCommand = {
  help: `Such a list is no fault, so it exits 0.

Example:
  wiki families`,

  async run(args) {
    const { format, place } = parseCommand("families", args, {}, 0);
    const { pages, tree, isExcluded } = await loadOutline(place);
    const undeclared = [...pages.values()].flatMap(({ id, file, frontMatter }) => {
      const children = tree.children.get(id) ?? [];
      return children.length < 2 || frontMatter.has("family") || isExcluded(file) ? [] : [{ id, file, children }];
    });
    const lines = undeclared.map(({ file, children }) => `${file} has ${children.length} children and no [family]`);
    const total = `${plural(undeclared.length, "parent")} with no [family]`;
    return done(format, [...lines, total], { pages: pages.size }, { undeclared });
  },
};
