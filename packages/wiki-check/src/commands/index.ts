import type { WikiCommand } from "./command.ts";

export interface CommandEntry {
  /** What follows the command's name in its synopsis. */
  takes: string;
  summary: string;
  load: () => Promise<{ command: WikiCommand }>;
}

/** In the order of `wiki --help`. Each is loaded only when it is run. */
export const COMMANDS: Record<string, CommandEntry> = {
  check: {
    takes: "[PAGE… | --plain PATH… [--base REF]] [--summary]",
    summary: "Report every fault of the wiki, or of any Markdown, and write nothing.",
    load: () => import("./check.ts"),
  },
  init: { takes: "[--name NAME]", summary: "Start a wiki that passes the check.", load: () => import("./init.ts") },
  build: {
    takes: "",
    summary: "Write the site into the wiki's site/ folder, and date the changed pages.",
    load: () => import("./build.ts"),
  },
  serve: {
    takes: "[--port PORT] [--no-open]",
    summary: "Build the site, serve it on this machine, and rebuild it on change.",
    load: () => import("./serve.ts"),
  },
  publish: {
    takes: "OUT",
    summary: "Write the site into a folder, with clean addresses for a web host.",
    load: () => import("./publish.ts"),
  },
  user: { takes: "OUT", summary: "Write only what is meant for users into a folder.", load: () => import("./user.ts") },
  bless: {
    takes: "PICTURE REASON",
    summary: "Record that a picture is still true of what it depicts.",
    load: () => import("./bless.ts"),
  },
  sync: {
    takes: "[--skill-dir DIR | --no-skill]",
    summary: "Record this release in wiki.toml, and copy its skill into the project.",
    load: () => import("./sync.ts"),
  },
  audit: {
    takes: "(PAGE… | --all) [--plain] [--reason TEXT]",
    summary: "Record that you have compared pages with their code.",
    load: () => import("./audit.ts"),
  },
  fix: {
    takes: "[PAGE…] [--dry-run]",
    summary: "Rewrite the footnotes whose code has only moved, and keep their audits.",
    load: () => import("./fix.ts"),
  },
  cites: {
    takes: "PATH…",
    summary: "List the sentences that depend on a file.",
    load: () => import("./cites.ts"),
  },
  coverage: {
    takes: "",
    summary: "List the source files that no page cites.",
    load: () => import("./coverage.ts"),
  },
  families: {
    takes: "",
    summary: "List the parents of several pages that declare no [family].",
    load: () => import("./families.ts"),
  },
};
