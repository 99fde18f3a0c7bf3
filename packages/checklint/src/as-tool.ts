// What the descriptor in tool.ts loads on first use.
import {
  createReport,
  exclusionTest,
  type Fate,
  type GateRequest,
  type ToolOutcome,
  type ToolRequest,
} from "@jig/core/internal";
import { describeNothing } from "./cli/views.ts";
import { optionsFromSettings } from "./options.ts";
import { scanChange } from "./scan/change.ts";
import { scanFolder } from "./scan/scan.ts";
import type { ScanOptions, ScanReport } from "./types.ts";

/** Every CHECK line counts, changed or not. With a change, the findings of plans and CI count only where they are new. */
export async function run(request: ToolRequest): Promise<ToolOutcome> {
  const { root, change } = request;
  const options = await optionsOf(request);
  if (change === undefined || !options.also?.length) return outcomeOf(await scanFolder(root, options));
  const lines = await scanFolder(root, { ...options, also: [] });
  const others = await scanChange(root, change, { ...options, skipsCheckLines: true });
  if (isEmpty(others)) return outcomeOf(lines);
  const report = createReport(lines.tool, {
    checked: { ...others.checked, files: lines.checked.files ?? 0 },
    findings: [...lines.findings, ...others.findings],
    ungraded: [...lines.ungraded, ...others.ungraded],
  });
  return {
    report,
    view: { omissions: others.omissions },
    fateOf: (path) => fateIn({ ...report, omissions: others.omissions }, path),
  };
}

export async function gate(request: GateRequest): Promise<ToolOutcome> {
  const { root, change } = request;
  return outcomeOf(await scanChange(root, change, await optionsOf(request)), change.base.name);
}

async function optionsOf({ root, settings }: ToolRequest): Promise<ScanOptions> {
  const isExcluded = await exclusionTest(settings, root);
  return { ...optionsFromSettings(settings.settings), also: settings.settings.checklint?.also, isExcluded };
}

function outcomeOf(report: ScanReport, base?: string): ToolOutcome {
  const { omissions = [] } = report;
  const fateOf = (path: string): Fate => fateIn(report, path);
  if (report.scan.withCheck > 0 || report.status !== "clean") return { report, view: { omissions }, fateOf };
  return { skipped: [describeNothing(report, base), ...omissions.map(({ message }) => message)].join("; "), fateOf };
}

/** Any text may hold a CHECK line, so a scan reads every file. */
function fateIn({ ungraded, omissions = [] }: Pick<ScanReport, "ungraded" | "omissions">, path: string): Fate {
  const reason =
    ungraded.find(({ file }) => file === path)?.cause ??
    omissions.find(({ message }) => message.startsWith(`${path}:`))?.message;
  return reason === undefined ? "checked" : { notChecked: reason };
}

function isEmpty({ scan, status, omissions = [] }: ScanReport): boolean {
  return scan.withCheck === 0 && status === "clean" && omissions.length === 0;
}
