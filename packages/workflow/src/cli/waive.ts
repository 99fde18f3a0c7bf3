import { createReport, misuse, oneLine, parseArguments, present, type Output } from "@jig/core/internal";
import { waive } from "../gate/waive.ts";
import { waiversPath } from "../gate/waivers.ts";
import { findProject, type Project } from "../project/project.ts";
import { listSlices } from "../specs/list.ts";
import { requireSlice } from "../specs/select.ts";
import type { Slice } from "../specs/slice.ts";
import { nextStepOf } from "../status/next-step.ts";
import { nextLine, sliceQuery } from "./shared.ts";

export async function run(args: string[]): Promise<Output> {
  const { flags, positionals, format } = parseArguments("workflow waive", args, { reason: { type: "string" } });
  const finding = positionals.at(-1);
  if (finding === undefined) throw misuse("no finding was given", "`workflow status` shows the id of each blocker.");
  const { project, slices } = await slicesToSearch(positionals.slice(0, -1));
  const { file, waiver } = await waive(project, { slices, finding, reason: flags.reason ?? "" });
  const slice = slices.find((one) => waiversPath(one) === file);
  const next = slice && format === "text" ? await nextStepOf(project, slice.label) : undefined;
  const text = (): string =>
    [
      oneLine(`waived ${waiver.pass} blocker ${waiver.finding}: ${waiver.text}`),
      `  recorded in ${file}`,
      ...nextLine(next),
    ].join("\n");
  const report = { ...createReport("workflow", { checked: { findings: 1 } }), file, waiver };
  return present(report, format, { text, summary: text });
}

async function slicesToSearch(names: string[]): Promise<{ project: Project; slices: Slice[] }> {
  if (names.length > 0) {
    const { project, slice } = await requireSlice(sliceQuery("waive", names));
    return { project, slices: [slice] };
  }
  const project = findProject();
  return { project, slices: listSlices(project) };
}
