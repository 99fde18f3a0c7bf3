import { describeOutcome, parseArguments, present, type Output } from "@jig/core/internal";
import { findProject } from "../project/project.ts";
import { verify } from "../verify/verify.ts";
import { atMost, findingLines } from "./shared.ts";

export async function run(args: string[]): Promise<Output> {
  const { flags, positionals, format } = parseArguments("workflow verify", args, {
    base: { type: "string" },
    "run-checks": { type: "boolean" },
  });
  atMost(1, "verify", positionals);
  const [folder = "."] = positionals;
  const report = await verify(folder, { base: flags.base, runChecks: flags["run-checks"] });
  const isUngraded = report.status === "ungraded" && report.findings.length === 0;
  const text = (): string => (isUngraded ? "" : [...findingLines(report.findings), describeOutcome(report)].join("\n"));
  return present(report, format, { root: findProject(folder).root, text });
}
