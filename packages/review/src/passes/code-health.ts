import { present } from "@jig/core/internal";
import { judgeCodeHealth } from "../summary/code-health.ts";
import type { Pass } from "./pass.ts";

export const codeHealth: Pass = {
  name: "code-health",
  question: "Which of the linter's findings, duplication and complexity matter?",
  tool: {
    command: "code-health check",
    judge: judgeCodeHealth,
    async run({ project, subject }) {
      const { checkHealth, healthView } = await import("@jig/code-health/internal");
      // A slice answers for its change, and not for the findings that were there before it.
      const base = subject.files.some(({ kind }) => kind !== "unchanged") ? subject.base?.commit : undefined;
      const report = await checkHealth(project.root, { base });
      return present(report, "summary", healthView(report)).stdout ?? "";
    },
  },
};
