import { buildSite } from "../site/build-site.ts";
import { EDITIONS } from "../site/edition.ts";
import { built } from "./building.ts";
import { parseCommand, type WikiCommand } from "./command.ts";

export const command: WikiCommand = {
  help: `It runs no checks. The site needs no server: open site/index.html.

Examples:
  wiki build
  wiki build --wiki handbook`,
  async run(args) {
    const { format, place } = parseCommand("build", args, {}, 0);
    return built(format, await buildSite(place, EDITIONS.build));
  },
};
