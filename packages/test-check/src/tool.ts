import {
  assetPath,
  CannotGrade,
  readRuling,
  relativePath,
  shellQuote,
  toUngraded,
  type Tool,
} from "@jig/core/internal";
import { MUTANT_CODES } from "./report.ts";

export const DEFAULT_TIMEOUT_SECONDS = 1800;
export const DEFAULT_BUDGET_SECONDS = 120;

export const tool: Tool = {
  name: "test-check",
  order: 5,
  commands: { "test-check": "prove that the tests ran, that none was silenced, and that they notice the change" },
  isOptIn: true,

  settings: {
    key: "tests",
    schema: {
      type: "object",
      description: "How `test-check` runs the tests.",
      properties: {
        timeout: {
          type: "number",
          exclusiveMinimum: 0,
          default: DEFAULT_TIMEOUT_SECONDS,
          description: "Seconds that one run of a suite may take, as `--timeout`.",
        },
        budget: {
          type: "number",
          minimum: 0,
          default: DEFAULT_BUDGET_SECONDS,
          description: "Seconds that `prove` may spend on mutants, as `--budget`. 0 tries none.",
        },
        fail_on: {
          type: "array",
          items: { type: "string", enum: [...MUTANT_CODES] },
          default: [],
          description: "The findings of mutants that are errors. The others are warnings.",
        },
      },
    },
  },

  async run({ root, change }) {
    if (!change) return { skipped: "there is no base to compare the tests with" };
    const [{ diffTests }, { testView }] = await Promise.all([import("./diff/diff.ts"), import("./view.ts")]);
    const report = await diffTests(root, { change });
    const { fateInDiff } = await import("./account.ts");
    return { report, view: testView(report, root), fateOf: (path) => fateInDiff(report, path) };
  },

  gate: async (request) => (await import("./gate.ts")).gateTests(request),
  runsTests: true,

  pass: {
    question: "Which untested pieces and changed expectations matter, given the intent?",
    flag: "test_check_review",
    rubric: () => assetPath("test-check", "rubric.md"),
    command: "test-check prove --format summary",
    commandFor({ root, change }, cwd) {
      const words = [
        ...(cwd === root ? [] : [relativePath(cwd, root)]),
        ...(change ? ["--base", change.base.commit.slice(0, 12)] : []),
      ];
      return ["test-check", "prove", ...words, "--format", "summary"].map(shellQuote).join(" ");
    },
    // The lines after the findings only count what ran.
    readSummary: (summary) => readRuling("test-check", summary.replace(/(?<=\S.*)\n\S.*/g, "")),

    async run({ root, change }) {
      if (!change)
        throw new CannotGrade(
          "NOT_A_REPOSITORY",
          "there is no base to compare with",
          "Run it in a git repository that has a commit.",
        );
      const [{ proveChange }, { testView }] = await Promise.all([import("./prove/prove.ts"), import("./view.ts")]);
      const report = await proveChange(root, { change });
      return { report, view: testView(report, root) };
    },
  },

  async examine(root) {
    try {
      const projects = await (await import("./run/run.ts")).detectRunners(root);
      const detail = projects.map(({ path, runner }) => (path === "." ? runner : `${runner} in ${path}`)).join(", ");
      return [{ group: "project", name: "tests", found: true, detail }];
    } catch (error) {
      const { cause, advice } = toUngraded(error);
      return [{ group: "project", name: "tests", found: false, detail: `${cause}. ${advice}` }];
    }
  },
};
