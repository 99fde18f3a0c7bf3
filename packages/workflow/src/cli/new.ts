import { createReport, misuse, parseArguments, present, type Output } from "@jig/core/internal";
import { createDecision, createSpec } from "../create/create.ts";
import { findProject } from "../project/project.ts";
import { atMost } from "./shared.ts";

export async function run(args: string[]): Promise<Output> {
  const { flags, positionals, format } = parseArguments("workflow new", args, {
    decision: { type: "boolean" },
    "project-dir": { type: "string" },
    // The Python jig's. Nothing is ever pushed here, so --no-push always holds.
    "no-push": { type: "boolean" },
    pr: { type: "boolean" },
  });
  if (flags.pr)
    throw misuse("--pr is not provided: jig never commits or pushes", "Leave it out, then commit the files.");
  atMost(1, "new", positionals);
  const [slug] = positionals;
  if (slug === undefined) throw misuse("no slug was given", "For example: workflow new csv-export.");
  const written = await (flags.decision ? createDecision : createSpec)(findProject(flags["project-dir"]), slug);
  const text = (): string => written.map((file) => `created ${file}`).join("\n");
  const report = { ...createReport("workflow", {}), written };
  return present(report, format, { text, summary: text });
}
