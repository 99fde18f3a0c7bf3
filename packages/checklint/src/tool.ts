import { assetPath, CannotGrade, readRuling, relativePath, shellQuote, type Tool } from "@jig/core/internal";
import { DEFAULT_TIMEOUT_MS, optionsFromSettings, SOURCE_KINDS } from "./options.ts";

const INITIAL_SETTINGS = `checklint:
  # Also read the commands of GSD plans, CI steps and package scripts. The gate counts only new findings.
  also: [${SOURCE_KINDS.join(", ")}]
`;

export const tool: Tool = {
  name: "checklint",
  order: 20,
  commands: { checklint: "find CHECK lines that cannot fail" },

  settings: {
    key: "checklint",
    schema: {
      type: "object",
      description: "How CHECK lines are judged and run, by the command and the gate alike.",
      properties: {
        also: {
          type: "array",
          items: { type: "string", enum: [...SOURCE_KINDS] },
          default: [],
          description: "What a scan reads besides CHECK lines: GSD's `plans`, and `ci` steps and package scripts.",
        },
        shell: {
          type: "boolean",
          default: false,
          description: "CHECK lines run in a shell, so compound commands are allowed.",
        },
        strict: {
          type: "boolean",
          default: false,
          description: "Quoted metacharacters count as METACHAR too. No effect with `shell`.",
        },
        timeout: {
          type: "number",
          exclusiveMinimum: 0,
          default: DEFAULT_TIMEOUT_MS / 1000,
          description: "Seconds that a CHECK line may run.",
        },
      },
    },
  },

  run: async (request) => (await import("./as-tool.ts")).run(request),
  gate: async (request) => (await import("./as-tool.ts")).gate(request),
  initialSettings: () => Promise.resolve(INITIAL_SETTINGS),

  async judgeMessage(message, cwd) {
    return message.includes("CHECK") ? (await import("./final-message.ts")).judgeMessage(message, cwd) : undefined;
  },

  pass: {
    question: "Would the CHECK line fail if a criterion were not met?",
    flag: "checklint_review",
    rubric: () => assetPath("checklint", "rubric.md"),
    command: "checklint FILE --format summary",
    commandFor: ({ root, slice }, cwd) =>
      `checklint ${shellQuote(relativePath(cwd, `${root}/${slice?.file}`))} --format summary`,
    readSummary: (summary) => readRuling("checklint", summary),

    async run({ root, settings, slice }) {
      if (slice === undefined) {
        const cause = "there is no slice whose CHECK line to lint";
        throw new CannotGrade("NO_SUCH_SLICE", cause, "Name a spec and a slice.");
      }
      const { lintEntry } = await import("./modes.ts");
      // The blank lines give an embedded slice's findings the line numbers of its file.
      const text = "\n".repeat(slice.line - 1) + slice.text;
      return { report: lintEntry(text, { ...optionsFromSettings(settings.settings), cwd: root, file: slice.file }) };
    },
  },
};
