import { toUngraded, type Tool } from "@jig/core/internal";
import { MUTANT_CODES } from "./report.ts";

export const DEFAULT_TIMEOUT_SECONDS = 1800;
export const DEFAULT_BUDGET_SECONDS = 120;

export const tool: Tool = {
  name: "test-check",
  order: 5,
  commands: { "test-check": "prove that the tests ran, and that none was silenced" },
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
    return { report, view: testView(report, root) };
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
