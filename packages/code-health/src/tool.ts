import { assetPath, type Tool } from "@jig/core/internal";

const load = (): Promise<typeof import("./as-tool.ts")> => import("./as-tool.ts");

export const DEFAULT_TIMEOUT_SECONDS = 600;

/** What `fail_on` can name. The descriptor loads no probe, so a test holds this list to the ecosystems' tables. */
export const PROBE_NAMES = [
  "suppressions",
  "settings",
  "secrets",
  "complexity",
  "duplication",
  "pyright",
  "tsc",
  "prettier",
];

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
        fail_on: {
          type: "array",
          items: { type: "string", enum: PROBE_NAMES },
          default: [],
          description: "The probes whose new findings are errors.",
        },
        timeout: {
          type: "number",
          exclusiveMinimum: 0,
          default: DEFAULT_TIMEOUT_SECONDS,
          description: "Seconds that a whole check may take, as `--timeout`.",
        },
      },
    },
  },

  run: async (request) => (await load()).run(request),
  gate: async (request) => (await import("./gate/gate.ts")).gate(request),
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
