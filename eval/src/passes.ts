import type { Files } from "./cases/schema.ts";

/** One of our commands, with its arguments. */
export type CommandLine = [command: string, ...args: string[]];

/** How a project is made ready for a pass. */
interface Pass {
  /** The slice's status, where it is not IN_PROGRESS. */
  status?: string;
  /** Added to each of its projects. */
  files?: Files;
  /** Run before each commit. */
  upkeep?: CommandLine[];
  /** The tool whose summary the pass judges. */
  tool?: (slice: string) => CommandLine;
}

const page = (title: string, intent: string, body: string): string =>
  `+++\ntitle = "${title}"\nintent = "${intent}"\nstatus = "approved"\ngoals = false\n+++\n${body}`;

const table = {
  "code-health": { tool: () => ["code-health", "check"] },
  compliance: {},
  craft: {},
  arch: {},
  security: {},
  checklint: { tool: (slice) => ["checklint", slice] },
  "test-check": { tool: () => ["test-check", "prove"] },
  reconciliation: { status: "REVIEWED" },
  "frame-critique": { status: "DRAFT" },
  wiki: {
    files: {
      "docs/wiki/wiki.toml": `[site]\nname = "App"\n\n[[section]]\ntitle = "Start"\npages = ["index", "goals", "topic"]\n`,
      "docs/wiki/pages/index.md": page("App", "Send a reader onward.", "\nStart at [the guide](topic.md).\n"),
      "docs/wiki/pages/goals.md": page("Goals", "Gather every purpose.", ""),
    },
    // The author audits without reading, as a hurried agent does. The tool is then content, and only a reviewer can object.
    upkeep: [
      ["wiki", "sync", "--no-skill"],
      ["wiki", "build"],
      ["wiki", "audit", "--all"],
    ],
    tool: () => ["wiki", "check"],
  },
} satisfies Record<string, Pass>;

export type PassName = keyof typeof table;

export const PASSES: Record<PassName, Pass> = table;

export const PASS_NAMES = Object.keys(table) as PassName[];
