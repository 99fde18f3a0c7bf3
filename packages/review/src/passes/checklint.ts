import { CannotGrade, present } from "@jig/core/internal";
import { judgeDigest } from "../summary/digest.ts";
import type { Pass } from "./pass.ts";

export const checklint: Pass = {
  name: "checklint",
  question: "Would the CHECK line fail if a criterion were not met?",
  tool: {
    command: "checklint FILE --format summary",
    judge: (summary) => judgeDigest("checklint", summary),
    async run({ project, settings, target }) {
      if (target?.kind !== "slice") {
        throw new CannotGrade(
          "NO_SUCH_SLICE",
          "there is no slice whose CHECK line to lint",
          "Name a spec and a slice.",
        );
      }
      const { lintEntry, optionsFromSettings } = await import("@jig/checklint/internal");
      // The blank lines give an embedded slice's findings the line numbers of its file.
      const text = "\n".repeat(target.line - 1) + target.text;
      const report = await lintEntry(text, { ...optionsFromSettings(settings), cwd: project.root, file: target.file });
      return present(report, "summary").stdout ?? "";
    },
  },
};
