import { createReport, loadSettings, mergeBase, present, toUngraded } from "@jig/core/internal";
import { requireFolder } from "../folder.ts";
import type { ProjectReport, ToolResult } from "./report.ts";
import type { Outcome, Request, Tool } from "./tool.ts";
import { checklint } from "./tools/checklint.ts";
import { codeHealth } from "./tools/code-health.ts";
import { wiki } from "./tools/wiki.ts";
import { workflow } from "./tools/workflow.ts";

const TOOLS: readonly Tool[] = [codeHealth, checklint, wiki, workflow];

const NOTHING_APPLIES = {
  code: "NOTHING_APPLIES",
  cause: "no tool has anything to check here",
  advice: "Name your linter in .jig/lint-command, or start with `workflow new` or `wiki init`.",
};

export interface CheckOptions {
  /** Gate only on the findings and the slices that changed since this ref. */
  base?: string;
  /** Told which tools are still running, each time that changes. */
  onProgress?: (running: string[]) => void;
}

/** Runs every tool that applies to a folder, side by side. */
export async function checkProject(folder: string, { base, onProgress }: CheckOptions = {}): Promise<ProjectReport> {
  const root = requireFolder(folder);
  const request = { root, base, settings: await loadSettings(root) };
  // A bad ref is one mistake, which would otherwise be reported by each tool, or by none.
  if (base !== undefined) await mergeBase(root, base);

  const running = new Set(TOOLS.map(({ name }) => name));
  onProgress?.([...running]);
  const outcomes = await Promise.all(
    TOOLS.map(async (tool) => {
      const outcome = await attempt(tool, request);
      running.delete(tool.name);
      onProgress?.([...running]);
      return { tool: tool.name, outcome };
    }),
  );

  const ran = outcomes.flatMap(({ tool, outcome }) => ("report" in outcome ? [{ ...outcome.report, tool }] : []));
  const report = createReport("jig", {
    checked: { tools: ran.filter(({ status }) => status !== "ungraded").length },
    findings: ran.flatMap(({ tool, findings }) => findings.map((finding) => ({ ...finding, tool }))),
    ungraded:
      ran.length === 0
        ? [NOTHING_APPLIES]
        : ran.flatMap(({ tool, ungraded }) =>
            ungraded.map((entry) => ({ ...entry, cause: `${tool}: ${entry.cause}`, tool })),
          ),
  });
  return { ...report, tools: outcomes.map(({ tool, outcome }) => resultOf(tool, outcome)) };
}

/** A tool that breaks must not hide what the others found. */
async function attempt(tool: Tool, request: Request): Promise<Outcome> {
  try {
    return await tool.run(request);
  } catch (error) {
    const entry = toUngraded(error);
    return entry.code === tool.absent
      ? { skipped: entry.cause }
      : { report: createReport(tool.name, { ungraded: [entry] }) };
  }
}

function resultOf(tool: string, outcome: Outcome): ToolResult {
  if ("skipped" in outcome) {
    const omissions = [{ code: "SKIPPED", message: `${tool} was skipped: ${outcome.skipped}` }];
    return { tool, status: "skipped", checked: {}, summary: outcome.skipped, omissions };
  }
  const { report, summary, omissions = [] } = outcome;
  const { stdout = "" } = present(report, "summary", summary ? { summary: () => summary } : {});
  return { tool, status: report.status, checked: report.checked, summary: stdout, omissions: [...omissions] };
}
