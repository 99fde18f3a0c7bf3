import * as z from "zod/mini";
import type { ToolFinding } from "../report.ts";

const message = z.object({
  ruleId: z.nullish(z.string()),
  severity: z.number(),
  message: z.string(),
  fatal: z.optional(z.boolean()),
  line: z.nullish(z.number()),
  column: z.nullish(z.number()),
  endLine: z.nullish(z.number()),
});

export const eslintReport = z.array(
  z.object({ filePath: z.string(), messages: z.array(message), suppressedMessages: z.optional(z.array(message)) }),
);

export type EslintReport = z.infer<typeof eslintReport>;

/** A file that no settings cover is listed with a warning, though it was not looked at. */
export function lintedFiles(report: EslintReport): EslintReport {
  return report.filter(({ messages: [first] }) => !first || first.ruleId || !first.message.startsWith("File ignored"));
}

export function eslintFindings(report: EslintReport): ToolFinding[] {
  return report.flatMap(({ filePath, messages }) =>
    messages.map(({ ruleId, severity, message, fatal, line, column, endLine }): ToolFinding => ({
      code: ruleId ?? (fatal ? "syntax-error" : "eslint-directive"),
      severity: severity === 2 ? "error" : "warning",
      message,
      file: filePath,
      line: line || undefined,
      column: column || undefined,
      endLine: endLine || undefined,
    })),
  );
}
