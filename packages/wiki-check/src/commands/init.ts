import { misuse } from "@jig/core/internal";
import { initWiki } from "../init.ts";
import { mkdocsWarnings } from "../mkdocs.ts";
import { parseCommand, type WikiCommand } from "./command.ts";
import { done } from "./outcome.ts";

export const command: WikiCommand = {
  help: `It writes only the files that are absent.

  --name NAME  the site's name (default: that of the project's folder)

Examples:
  wiki init
  wiki init --name "Invoices" --wiki handbook`,

  async run(args) {
    const { flags, format, place } = parseCommand("init", args, { name: { type: "string" } }, 0);
    if (flags.name?.trim() === "") throw misuse("--name is blank", "Give the site's name.");
    const written = await initWiki(place, flags.name);
    const ending =
      written.length > 0
        ? "run `wiki check` to check the wiki, and `wiki serve` to read it"
        : "the wiki has its files already, so nothing was written";
    const warnings = mkdocsWarnings(place);
    const lines = [...written.map((file) => `wrote ${file}`), ...warnings.map((text) => `warning: ${text}`), ending];
    return done(format, lines, {}, { written, warnings });
  },
};
