import { join } from "node:path";
import {
  assetPath,
  describeFinding,
  isDirectory,
  readRuling,
  relativePath,
  rulingOf,
  shellQuote,
  truncate,
  type Ruling,
  type Tool,
  type ToolOutcome,
  type ToolRequest,
  type ToolResult,
} from "@jig/core/internal";
import { NO_WIKI } from "./model/place.ts";

/** After a stoppage nothing was checked, so the summary has no counts. */
const STOPPED = /^wiki: 1 error; top codes: STOPPAGE \(1\)\n +(.+)$/;

export const tool: Tool = {
  name: "wiki",
  order: 30,
  commands: { wiki: "check and build a cited wiki", "wiki-check": "the same as `wiki check`" },
  absent: NO_WIKI,

  settings: {
    key: "docs",
    schema: {
      type: "object",
      description: "The project's own Markdown, which is checked as it is, with no wiki.",
      properties: {
        include: {
          type: "array",
          items: { type: "string", minLength: 1 },
          default: [],
          description: "Globs of the Markdown files that `jig check` and `jig gate` hold against the project.",
        },
      },
    },
  },

  run: (request) => andDocs(request, () => runWiki(request)),
  gate: (request) => andDocs(request, async () => (await import("./gate.ts")).gateWiki(request)),
  initialSettings: async (root) => (await import("./plain/initial-settings.ts")).initialSettings(root),

  async examine(root) {
    const found = isDirectory(join(root, "docs/wiki"));
    return [
      { group: "project", name: "wiki", found, detail: found ? "docs/wiki" : "Run `wiki init`, if you want one." },
      ...(found ? (await import("./audit-setting.ts")).examineAuditSetting(root) : []),
    ];
  },

  pass: {
    question: "Does the code that each sentence cites say what the sentence says?",
    flag: "wiki_review",
    rubric: () => assetPath("wiki-check", "rubric.md"),
    command: "wiki check --format summary",
    commandFor: ({ root }, cwd) =>
      `wiki check ${cwd === root ? "" : `--root ${shellQuote(relativePath(cwd, root))} `}--format summary`,
    run: runWiki,
    judges: async (root) => (await import("./judged-files.ts")).judgedFiles(root),

    readSummary(summary) {
      const stoppage = STOPPED.exec(summary)?.[1];
      const ruling = stoppage ? undefined : readRuling("wiki", summary);
      return stoppage ? stopped(stoppage) : ruling && noted(ruling);
    },
  },
};

async function runWiki({ root, folder }: ToolRequest): Promise<ToolResult & ToolOutcome> {
  const { checkWiki } = await import("./check.ts");
  const report = await checkWiki({ root, wiki: folder });
  const [first] = report.findings;
  const ruling = first?.code === "STOPPAGE" ? stopped(truncate(describeFinding(first), 200)) : noted(rulingOf(report));
  const { fatesIn } = await import("./account.ts");
  return { report, view: { root }, ruling, fateOf: fatesIn(report, { root, wiki: folder }) };
}

async function andDocs(request: ToolRequest, checkWiki: () => Promise<ToolOutcome>): Promise<ToolOutcome> {
  if (!request.settings.settings.docs?.include?.length) return checkWiki();
  return (await import("./plain/as-tool.ts")).withDocs(request, checkWiki);
}

function stopped(text: string): Ruling {
  return { objections: [{ tag: "blocker", text }], basis: "The wiki could not be read." };
}

function noted(ruling: Ruling): Ruling {
  return { ...ruling, basis: `${ruling.basis} No sentence was compared with its code: that takes a model.` };
}
