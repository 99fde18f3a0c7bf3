import { plural } from "@jig/core/internal";
import { fixPages } from "../fix.ts";
import { parseCommand, type WikiCommand } from "./command.ts";
import { done } from "./outcome.ts";

export const command: WikiCommand = {
  help: `It follows a renamed file, a symbol that went to another file, and lines that have new numbers. It rewrites a
citation only where all of its code is as the audit saw it, and lists the others. It exits 0 either way: \`wiki check\`
gives the verdict.

  PAGE       only these pages, named by id or by file
  --dry-run  list the changes, and write nothing

Examples:
  wiki fix
  wiki fix invoices --dry-run`,

  async run(args) {
    const { flags, positionals, format, place } = parseCommand("fix", args, { "dry-run": { type: "boolean" } });
    const isDryRun = Boolean(flags["dry-run"]);
    const { pages, fixed, left } = await fixPages(place, positionals, isDryRun);
    const lines = [
      ...fixed.map(({ file, line, footnote, from, to }) => `${file}:${line}: [^${footnote}] ${from} → ${to}`),
      ...left.map(({ file, line, footnote, path }) => `${file}:${line}: [^${footnote}] ${path} is left for you to fix`),
    ];
    const total = `${plural(fixed.length, "citation")} ${isDryRun ? "would be rewritten" : "rewritten"}`;
    const rest = left.length > 0 ? `, ${left.length} left; \`wiki check\` says what changed` : "";
    return done(format, [...(format === "summary" ? [] : lines), total + rest], { pages }, { fixed, left });
  },
};
