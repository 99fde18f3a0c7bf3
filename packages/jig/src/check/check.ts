import {
  accountFor,
  Checkout,
  createReport,
  loadSettings,
  present,
  runTool,
  type Accounted,
  type Omission,
  type ToolOutcome,
} from "@jig/core/internal";
import { chosenTools } from "@jig/workflow/internal";
import { requireFolder } from "../folder.ts";
import type { ProjectReport, ToolResult } from "./report.ts";
import { verifyStep } from "./verify-step.ts";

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
  const settings = await loadSettings(root);
  const request = { root, settings, change: base === undefined ? undefined : await new Checkout(root).change(base) };

  const steps = [...chosenTools(settings.settings), verifyStep];
  const running = new Set(steps.map(({ name }) => name));
  onProgress?.([...running]);
  const outcomes = await Promise.all(
    steps.map(async (tool) => {
      const outcome = await runTool(tool, request);
      running.delete(tool.name);
      onProgress?.([...running]);
      return {
        tool: tool.name,
        outcome,
        account: tool === verifyStep ? { unsaid: [] } : await accountFor(outcome, request),
      };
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
  return { ...report, tools: outcomes.map(({ tool, outcome, account }) => resultOf(tool, outcome, account)) };
}

function resultOf(tool: string, outcome: ToolOutcome, { files, unsaid }: Accounted): ToolResult {
  const withLines = (summary: string, omissions: readonly Omission[]): string => {
    const lacking = omissions.filter(
      ({ code, message }) => code === "NOT_CHECKED" && !summary.includes(message.slice(0, 100)),
    );
    return [summary, ...lacking.map(({ message }) => message.replace(/^(not checked: )?/, "not checked: "))].join("\n");
  };
  if ("skipped" in outcome) {
    const omissions = [{ code: "SKIPPED", message: `${tool} was skipped: ${outcome.skipped}` }, ...unsaid];
    return { tool, status: "skipped", checked: {}, summary: withLines(outcome.skipped, unsaid), omissions, files };
  }
  const { report, view } = outcome;
  const omissions = [...(view?.omissions ?? []), ...unsaid];
  const summary = withLines(present(report, "summary", view).stdout ?? "", omissions);
  return { tool, status: report.status, checked: report.checked, summary, omissions, files };
}
