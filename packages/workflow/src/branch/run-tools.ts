// Runs the gate's tools on a change, or recalls what they said of the same one.
import {
  accountFor,
  Checkout,
  isError,
  present,
  runTool,
  type Accounted,
  type Change,
  type FileAccount,
  type Finding,
  type GateRequest,
  type Omission,
  type Status,
  type Tool,
  type ToolOutcome,
  type Ungraded,
} from "@jig/core/internal";
import { chosenTools, TOOLS } from "../tools/catalog.ts";
import { Kept } from "./kept.ts";
import { keyOfWork } from "./keys.ts";
import type { Terms } from "./terms.ts";

/** What one tool said, as plain data. */
export interface ToolRun {
  tool: string;
  status: Status | "skipped";
  checked: Record<string, number>;
  /** The tool's summary, or why it was skipped. */
  summary: string;
  findings: Finding[];
  ungraded: Ungraded[];
  omissions: Omission[];
  files?: FileAccount;
}

export interface ToolOptions {
  isQuick?: boolean;
  force?: boolean;
  /** The wiki's folder, where it is an unusual one. */
  folder?: string;
  /** Tests absolute paths that the run itself writes. */
  isLeftOut?: (path: string) => boolean;
  /** Whether the branch's own commands may run, where the base's give no verdict. */
  mayUseOwnCommands: boolean;
  /** Told which tools are running, each time that changes. */
  onProgress?: (step: string) => void;
}

/** By default the gate runs them all. */
export function gateTools({ settings: { settings } }: Terms): Tool[] {
  return settings.gate?.tools ? chosenTools(settings) : [...TOOLS];
}

/** Those that only read go side by side, and first: a test may write into the tree, or mind a busy machine. */
export async function runTools(
  tools: readonly Tool[],
  change: Change,
  terms: Terms,
  options: ToolOptions,
): Promise<ToolRun[]> {
  const { root } = change.checkout;
  const { isQuick, force, folder, isLeftOut, onProgress } = options;
  const kept = new Kept(root);
  const { all: work } = await keyOfWork(change, isLeftOut);
  const key = JSON.stringify([work, folder, options.mayUseOwnCommands]);
  const nameOf = (tool: Tool): string => (isQuick && tool.runsTests ? `${tool.name}-quick` : tool.name);
  const running = new Set<string>();
  const runs = new Map<Tool, ToolRun>();
  const fresh: Tool[] = [];
  const take = async (tool: Tool): Promise<void> => {
    const recalled = force
      ? undefined
      : (kept.recall<ToolRun>(tool.name, key) ?? kept.recall<ToolRun>(nameOf(tool), key));
    if (recalled) return void runs.set(tool, recalled);
    fresh.push(tool);
    onProgress?.(`running ${[...running.add(tool.name)].join(", ")}`);
    const request = {
      root,
      change,
      settings: terms.settings,
      commandFiles: terms.commandFiles,
      isQuick,
      force,
      folder,
      onProgress,
    };
    const run = await runOne(tool, request);
    const needsOwn =
      options.mayUseOwnCommands && terms.commandFiles.size > 0 && ["skipped", "ungraded"].includes(run.status);
    runs.set(tool, needsOwn ? await runOne(tool, { ...request, commandFiles: new Map() }) : run);
    running.delete(tool.name);
  };
  await Promise.all(tools.filter(({ runsTests }) => !runsTests).map(take));
  for (const tool of tools.filter(({ runsTests }) => runsTests)) await take(tool);

  // Someone may have edited the tree meanwhile.
  const isSameWork =
    fresh.length > 0 && (await keyOfWork(new Checkout(root).since(change.base), isLeftOut)).all === work;
  for (const tool of fresh) {
    const run = runs.get(tool);
    for (const name of new Set([tool.name, nameOf(tool)]))
      kept.keep(name, key, isSameWork && name === nameOf(tool) && run && isLasting(run) ? run : undefined);
  }
  return tools.flatMap((tool) => runs.get(tool) ?? []);
}

/** A broken tool or a red test may be mended by something that we cannot see, such as a server that is started. */
export function isLasting({ ungraded, findings }: Pick<ToolRun, "ungraded" | "findings">): boolean {
  return (
    ungraded.length === 0 &&
    !findings.some((finding) => finding.code === "TEST_FAILED" && (isError(finding) || "waived" in finding))
  );
}

async function runOne(tool: Tool, request: GateRequest): Promise<ToolRun> {
  const outcome = await runTool({ ...tool, run: () => (tool.gate ?? tool.run)(request) }, request);
  return toRun(tool.name, outcome, await accountFor(outcome, request));
}

export function toRun(tool: string, outcome: ToolOutcome, { files, unsaid }: Accounted = { unsaid: [] }): ToolRun {
  if ("skipped" in outcome) return { ...skipped(tool, outcome.skipped), omissions: unsaid, files };
  const { report, view } = outcome;
  const { status, checked, findings, ungraded } = report;
  const { stdout: summary = "" } = present(report, "summary", view);
  const omissions = [...(view?.omissions ?? []), ...unsaid];
  return { tool, status, checked, summary, findings, ungraded, omissions, files };
}

export function skipped(tool: string, why: string): ToolRun {
  return { tool, status: "skipped", checked: {}, summary: why, findings: [], ungraded: [], omissions: [] };
}
