import { plural } from "@jig/core/internal";
import { measureCoverage } from "../citations/coverage.ts";
import { loadWiki } from "../model/load.ts";
import { parseCommand, type WikiCommand } from "./command.ts";
import { done } from "./outcome.ts";

export const command: WikiCommand = {
  help: `It also lists cited files that are gone. Neither is a fault here, so it exits 0.
wiki.toml names the source files, by globs from the project's root:

  [coverage]
  include = ["src/**"]
  exclude = ["**/*.test.js"]

Example:
  wiki coverage`,

  async run(args) {
    const { format, place } = parseCommand("coverage", args, {}, 0);
    const wiki = await loadWiki(place);
    const { files, uncited, gone } = await measureCoverage(wiki);
    const lines = [
      ...uncited.map((path) => `${path} is cited by no page`),
      ...gone.map(({ path, pages }) => `${path} is gone, but cited by ${pages.join(", ")}`),
      `${files - uncited.length} of ${plural(files, "file")} cited, ${uncited.length} not; ${plural(gone.length, "cited file")} gone`,
    ];
    return done(format, lines, { pages: wiki.pages.size, files }, { uncited, gone });
  },
};
