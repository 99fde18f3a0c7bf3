import { assetPath, CannotGrade, plural, readRuling, relativePath, shellQuote, type Tool } from "@jig/core/internal";
import { DEFAULT_TIMEOUT_MS, optionsFromSettings } from "./options.ts";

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

  async run({ root, settings }) {
    const { scanFolder } = await import("./modes.ts");
    const report = await scanFolder(root, optionsFromSettings(settings.settings));
    const hasNothing = report.scan.withCheck === 0 && report.status === "clean";
    return hasNothing ? { skipped: `no CHECK line in ${plural(report.checked.files ?? 0, "file")}` } : { report };
  },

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
