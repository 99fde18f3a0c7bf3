import { VERSION } from "../../install.ts";
import { describeUngraded } from "../describe.ts";
import type { Finding } from "../finding.ts";
import { pathForHost, type Formatter, type View } from "../format.ts";
import { toJson } from "./json.ts";

const LEVEL = { error: "error", warning: "warning", advisory: "note" } as const;

export const sarif: Formatter = ({ tool, findings, ungraded }, view) => {
  const rules = [...new Set(findings.map(({ code }) => code))].sort().map((id) => ({ id }));
  const failures = ungraded.map((entry) => ({
    level: "error",
    descriptor: { id: entry.code },
    message: { text: describeUngraded(tool, entry) },
  }));
  const omissions = (view.omissions ?? []).map(({ code, message }) => ({
    level: "warning",
    descriptor: { id: code },
    message: { text: message },
  }));
  const toolExecutionNotifications = [...failures, ...omissions];
  const run = {
    tool: { driver: { name: tool, version: VERSION, rules } },
    invocations: [{ executionSuccessful: ungraded.length === 0, toolExecutionNotifications }],
    results: findings.map((finding) => ({
      ruleId: finding.code,
      level: LEVEL[finding.severity],
      message: { text: finding.fix === undefined ? finding.message : `${finding.message} Fix: ${finding.fix}` },
      locations: locationsOf(finding, view),
    })),
  };
  return toJson({ $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs: [run] });
};

function locationsOf({ file, line, column, endLine }: Finding, view: View): object[] {
  if (file === undefined) return [];
  const uri = pathForHost(file, view).split("/").map(encodeURIComponent).join("/");
  const region = line
    ? { startLine: line, startColumn: column || undefined, endLine: endLine || undefined }
    : undefined;
  return [{ physicalLocation: { artifactLocation: { uri }, region } }];
}
