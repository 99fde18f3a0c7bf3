import { assetPath, type Tool } from "@jig/core/internal";

const load = (): Promise<typeof import("./as-tool.ts")> => import("./as-tool.ts");

export const DEFAULT_TIMEOUT_SECONDS = 600;

export const tool: Tool = {
  name: "code-health",
  order: 10,
  commands: { "code-health": "run the project's linter and summarise it" },

  settings: {
    key: "code_health",
    schema: {
      type: "object",
      description: "What `code-health` checks.",
      properties: {
        base: {
          type: "string",
          minLength: 1,
          description: "Gate only on findings that are new since this ref, as `--base`.",
        },
        all: { type: "boolean", default: false, description: "Check every project below the target, as `--all`." },
        ecosystem: { type: "string", minLength: 1, description: "Check only this ecosystem, as `--ecosystem`." },
        advisory: { type: "boolean", default: true, description: "Run the advisory probes." },
        timeout: {
          type: "number",
          exclusiveMinimum: 0,
          default: DEFAULT_TIMEOUT_SECONDS,
          description: "Seconds that a whole check may take, as `--timeout`.",
        },
      },
    },
  },

  async run(request) {
    const result = await (await load()).checkEveryProject(request);
    const hasNothing = result.report.ungraded[0]?.code === "NO_ECOSYSTEM";
    return hasNothing ? { skipped: "no recognized ecosystem, and no .jig/lint-command" } : result;
  },
  examine: async (root) => (await load()).examine(root),
  initialSettings: async (root) => (await load()).initialSettings(root),

  pass: {
    question: "Which of the linter's findings, duplication and complexity matter?",
    flag: "code_health_review",
    rubric: () => assetPath("code-health", "rubric.md"),
    command: "code-health check",
    commandFor: async (request, cwd) => (await load()).commandFor(request, cwd),
    run: async (request) => (await load()).checkEveryProject(request),
    readSummary: async (summary) => (await import("./summary/ruling.ts")).readSummary(summary),
    judges: async (root) => (await import("./projects/judged-files.ts")).judgedFiles(root),
  },
};
