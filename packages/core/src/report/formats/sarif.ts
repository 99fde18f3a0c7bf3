import { join } from "node:path";
import { isFile } from "../../files/paths.ts";
import { VERSION } from "../../install.ts";
import { describeUngraded } from "../describe.ts";
import type { Finding } from "../finding.ts";
import { pathForHost, type Formatter, type View } from "../format.ts";
import { toJson } from "./json.ts";

/** For a finding that is about the whole project. */
const STAND_INS = [
  ".jig/config.yaml",
  "README.md",
  "package.json",
  "pyproject.toml",
  "go.mod",
  "Cargo.toml",
  ".gitignore",
];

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

/** GitHub drops a result that has no file or no line. */
function locationsOf({ file, line, column, endLine }: Finding, view: View): object[] {
  const path = file ?? STAND_INS.find((name) => isFile(join(view.root ?? ".", name))) ?? ".";
  const uri = pathForHost(path, view).split("/").map(encodeURIComponent).join("/") || ".";
  const region = line
    ? { startLine: line, startColumn: column || undefined, endLine: endLine || undefined }
    : { startLine: 1 };
  return [{ physicalLocation: { artifactLocation: { uri }, region } }];
}
