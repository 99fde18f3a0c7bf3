import { buildInto } from "./building.ts";
import type { WikiCommand } from "./command.ts";

export const command: WikiCommand = {
  help: `OUT must be new, empty or an earlier build. Only pages with audience = "user" are written, with no internal
infobox groups or rows, comments, citations, code, source views or Markdown copies.

Example:
  wiki user help-site`,
  run: (args) => buildInto("user", args),
};
