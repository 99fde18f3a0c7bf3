import { fileURLToPath } from "node:url";
import * as z from "zod/mini";
import type { ToolFinding } from "../report.ts";

const count = z.nullish(z.number());

const physicalLocation = z.object({
  artifactLocation: z.nullish(z.object({ uri: z.nullish(z.string()), uriBaseId: z.nullish(z.string()) })),
  region: z.nullish(z.object({ startLine: count, startColumn: count, endLine: count })),
});

const result = z.object({
  ruleId: z.nullish(z.string()),
  ruleIndex: count,
  kind: z.nullish(z.string()),
  level: z.nullish(z.string()),
  message: z.object({ text: z.nullish(z.string()) }),
  locations: z.nullish(z.array(z.object({ physicalLocation: z.nullish(physicalLocation) }))),
  suppressions: z.nullish(z.array(z.object({ status: z.nullish(z.string()) }))),
});

const rule = z.object({ id: z.string(), defaultConfiguration: z.nullish(z.object({ level: z.nullish(z.string()) })) });

const run = z.object({
  tool: z.object({ driver: z.object({ rules: z.nullish(z.array(rule)) }) }),
  originalUriBaseIds: z.nullish(z.record(z.string(), z.object({ uri: z.nullish(z.string()) }))),
  results: z.nullish(z.array(result)),
});

export const sarifReport = z.object({ runs: z.array(run) });

export function sarifFindings({ runs }: z.infer<typeof sarifReport>): ToolFinding[] {
  return runs.flatMap((one) => (one.results ?? []).filter(isFault).map((found) => toFinding(found, one)));
}

function isFault({ kind, suppressions }: z.infer<typeof result>): boolean {
  const isSuppressed = suppressions?.some(({ status }) => (status ?? "accepted") === "accepted");
  return (kind ?? "fail") === "fail" && !isSuppressed;
}

function toFinding(found: z.infer<typeof result>, { tool, originalUriBaseIds }: z.infer<typeof run>): ToolFinding {
  const rules = tool.driver.rules ?? [];
  const described = rules[found.ruleIndex ?? -1] ?? rules.find(({ id }) => id === found.ruleId);
  const code = found.ruleId ?? described?.id ?? "finding";
  const { artifactLocation: artifact, region } = found.locations?.[0]?.physicalLocation ?? {};
  return {
    code,
    severity: (found.level ?? described?.defaultConfiguration?.level) === "error" ? "error" : "warning",
    message: found.message.text ?? code,
    file: artifact?.uri ? toPath(artifact.uri, originalUriBaseIds?.[artifact.uriBaseId ?? ""]?.uri ?? "") : undefined,
    line: region?.startLine || undefined,
    column: region?.startColumn || undefined,
    endLine: region?.endLine || undefined,
  };
}

function toPath(uri: string, base: string): string {
  const whole = /^(file:|\/)/.test(uri) ? uri : base + uri;
  try {
    return whole.startsWith("file:") ? fileURLToPath(whole) : decodeURIComponent(whole);
  } catch {
    // Some tools write a path as it is, `%` and all.
    return whole;
  }
}
