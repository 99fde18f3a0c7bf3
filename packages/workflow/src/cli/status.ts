import { oneLine, parseArguments, plural, present, tally, truncate, type Output } from "@jig/core/internal";
import { readStatus, type SliceStatus } from "../gate/status.ts";
import { findProject } from "../project/project.ts";
import { atMost } from "./shared.ts";

export async function run(args: string[]): Promise<Output> {
  const { flags, positionals, format } = parseArguments("workflow status", args, {
    base: { type: "string" },
    all: { type: "boolean" },
  });
  atMost(1, "status", positionals);
  const report = await readStatus(findProject(positionals[0]), { base: flags.base });
  const shown = report.slices.filter(({ open }) => open || flags.all).flatMap(describe);
  const total = describeTotal(report.slices);
  return present(report, format, {
    text: () => [...shown, total].join("\n"),
    summary: () => [total, ...shown].join("\n"),
  });
}

function describe({ label, status, claimedBy, passes, reasons, next }: SliceStatus): string[] {
  // The line of passes has said all there is to say about missing evidence.
  const details = reasons
    .filter(({ code }) => code !== "EVIDENCE_MISSING")
    .map(({ message }) => truncate(message, 240));
  const lines = [passes.map(({ pass, state }) => `${pass}: ${state}`).join(", "), ...details, next && `next: ${next}`];
  return [
    oneLine(`${label}: ${status}${claimedBy ? ` (${claimedBy})` : ""}`),
    ...lines.flatMap((line) => (line ? `  ${oneLine(line)}` : [])),
  ];
}

function describeTotal(slices: SliceStatus[]): string {
  if (slices.length === 0) return "workflow: no slices. `workflow new SLUG` starts a spec.";
  const counts = tally(slices.map(({ open, status }) => (open ? "open" : status)));
  return `workflow: ${plural(slices.length, "slice")}: ${counts.map(([name, count]) => `${count} ${name}`).join(", ")}`;
}
