import { buildInto } from "./building.ts";
import type { WikiCommand } from "./command.ts";

export const command: WikiCommand = {
  help: `OUT must be new, empty or an earlier build with no edits, and not a user edition. The site holds every page and the
code that it cites; for readers outside the project, see \`wiki user\`.
With site.url in wiki.toml, it has a sitemap.

Example:
  wiki publish public`,
  run: (args) => buildInto("publish", args),
};
