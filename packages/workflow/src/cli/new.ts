import { posix } from "node:path";
import { createReport, misuse, parseArguments, present, type Output } from "@jig/core/internal";
import { createDecision, createSpec } from "../create/create.ts";
import { findProject } from "../project/project.ts";
import { atMost, nextLine } from "./shared.ts";

export async function run(args: string[]): Promise<Output> {
  const { flags, positionals, format } = parseArguments("workflow new", args, {
    decision: { type: "boolean" },
    slice: { type: "string" },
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
  if (flags.decision && flags.slice !== undefined) throw misuse("a decision record has no slice", "Leave --slice out.");
  const project = findProject(flags["project-dir"]);
  const written = await (flags.decision
    ? createDecision(project, slug)
    : createSpec(project, slug, { slice: flags.slice }));
  const text = (): string => [...written.map((file) => `created ${file}`), ...nextAfter(written)].join("\n");
  const report = { ...createReport("workflow", {}), written };
  return present(report, format, { text, summary: text });
}

function nextAfter([, slice]: string[]): string[] {
  if (slice === undefined) return [];
  const id = `${posix.basename(posix.dirname(slice)).split("-", 1).join()}-01`;
  return nextLine(`write the slice's acceptance criteria, then run \`workflow transition ${id} IN_PROGRESS\``);
}
