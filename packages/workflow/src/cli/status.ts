import { oneLine, parseArguments, plural, present, tally, truncate, type Output } from "@jig/core/internal";
import { readStatus, type SliceStatus } from "../status/status.ts";
import { findProject } from "../project/project.ts";
import { atMost, findingLines } from "./shared.ts";

const MOST_REFUSED = 5;

export async function run(args: string[]): Promise<Output> {
  const { flags, positionals, format } = parseArguments("workflow status", args, {
    base: { type: "string" },
    all: { type: "boolean" },
  });
  atMost(1, "status", positionals);
  const report = await readStatus(findProject(positionals[0]), { base: flags.base });
  const refused = report.slices.filter(({ open, reasons }) => !open && reasons.length > 0);
  const listed = refused.slice(0, MOST_REFUSED);
  const shown = [
    ...report.slices.filter((slice) => slice.open || flags.all || listed.includes(slice)).flatMap(describe),
    ...(report.refusals.length > 0 ? ["`workflow verify` would refuse:", ...findingLines(report.refusals)] : []),
    ...report.notes.map((note) => oneLine(`note: ${note}`)),
  ];
  const more = refused.length > listed.length && !flags.all ? ", which --all lists" : "";
  const total =
    describeTotal(report.slices) +
    (refused.length > 0 ? `. \`workflow verify\` would refuse ${refused.length} of the finished ones${more}` : "");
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
