import { misuse, plural } from "@jig/core/internal";
import { auditPages } from "../audit.ts";
import { parseCommand, type WikiCommand } from "./command.ts";
import { done } from "./outcome.ts";

export const command: WikiCommand = {
  help: `Run it once you have held each sentence of a page against the code that it cites. It records that code's
fingerprints in FINGERPRINTS.json, and from then on \`wiki check\` reports each sentence whose code has changed.

  PAGE   a page, named by id or by file
  --all  every page that needs citations

Examples:
  wiki audit invoices
  wiki audit --all`,

  async run(args) {
    const { flags, positionals, format, place } = parseCommand("audit", args, { all: { type: "boolean" } });
    if (Boolean(flags.all) === positionals.length > 0) {
      throw misuse("audit needs either pages or --all", "For example: wiki audit invoices.");
    }
    const audit = await auditPages(place, flags.all ? "all" : positionals);
    const lines = audit.audited.map((id) => `${id} audited on ${audit.date}`);
    const pages = audit.audited.length;
    return done(format, [...lines, `${plural(pages, "page")} audited`], { pages }, audit);
  },
};
