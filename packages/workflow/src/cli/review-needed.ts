import { join } from "node:path";
import { createReport, isFile, parseArguments, present, readText, type Output } from "@jig/core/internal";
import { hasAssumptions } from "../specs/assumptions.ts";
import { isDecisionPath, selectDecision } from "../specs/decisions.ts";
import { requireSlice } from "../specs/select.ts";
import { SPEC_FILE } from "../specs/slice.ts";
import { sliceQuery } from "./shared.ts";

export async function reviewNeeded(command: string, flag: string, args: string[]): Promise<Output> {
  const { positionals, format } = parseArguments(`workflow ${command}`, args, {});
  const query = sliceQuery(command, positionals);
  const answer = (needed: boolean, checked: Record<string, number>): Output => {
    const report = { ...createReport("workflow", { checked }), needed };
    return present(report, format, { text: () => String(needed), summary: () => String(needed) });
  };
  if (flag === "frame_review" && query.spec !== undefined && isDecisionPath(query.spec)) {
    selectDecision(query.spec);
    return answer(true, { decisions: 1 });
  }
  const { project, slice } = await requireSlice(query);
  if (flag !== "frame_review") return answer(slice.flags.includes(flag), { slices: 1 });
  // This one says whether the flag ought to be set.
  const spec = join(project.root, slice.folder, SPEC_FILE);
  return answer([slice.text, isFile(spec) ? readText(spec) : ""].some(hasAssumptions), { slices: 1 });
}
