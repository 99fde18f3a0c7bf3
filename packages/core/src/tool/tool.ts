import type { Change } from "../change/change.ts";
import { CannotGrade, toUngraded } from "../errors.ts";
import type { View } from "../report/format.ts";
import { createReport, type Report } from "../report/report.ts";
import type { JsonSchema } from "../settings/json-schema.ts";
import type { LoadedSettings } from "../settings/load.ts";
import type { Ruling } from "./ruling.ts";

/**
 * All that the rest of jig knows about a tool. Each tool's package exports one from `src/tool.ts`, and the catalog lists
 * them. Quick commands load every descriptor, so each imports its tool's code only inside its functions.
 */
export interface Tool {
  /** Also the name of its review pass, if it has one. */
  name: string;
  /** Its place in reports, lowest first. */
  order: number;
  /** Its commands in `bin/`, each with its line of `jig --help`. */
  commands: Record<string, string>;
  /** Its section of `.jig/config.yaml`. `npm run docs` copies it to core, where every command can check it. */
  settings?: { key: string; schema: JsonSchema };
  /** Paths in the report are relative to the request's root. */
  run: (request: ToolRequest) => Promise<ToolOutcome>;
  /**
   * For `jig gate`, in place of `run`. It reports only what the change brought in, and may run the project's tests. It is
   * skipped, and not ungraded, where it is not set up or the change has no file of its kind.
   */
  gate?: (request: GateRequest) => Promise<ToolOutcome>;
  /** Under the gate it runs the project's tests, and so has the machine to itself. */
  runsTests?: boolean;
  /** The `ungraded` code with which it says that the project has nothing for it. */
  absent?: string;
  /** It runs in `jig check` only where `gate.tools` names it, so that it turns no existing build red. */
  isOptIn?: boolean;
  pass?: ToolPass;
  /** For `jig doctor`: what it needs in a project. It runs none of them. */
  examine?: (root: string) => Promise<Provision[]>;
  /** For `jig init`: the lines that a new settings file should have. */
  initialSettings?: (root: string) => Promise<string>;
  /** For the Stop hook: what is wrong with an agent's final message, if anything. It runs no code of the project. */
  judgeMessage?: (message: string, cwd: string | undefined) => Promise<string | undefined>;
}

export interface ToolRequest {
  root: string;
  settings: LoadedSettings;
  /** With it, only what the change brought in counts. */
  change?: Change;
  /** The tool's own folder, where the user keeps it in an unusual place. */
  folder?: string;
}

/** Its `settings` are the stricter of the base's and the branch's, so a tool must not read the settings file itself. */
export interface GateRequest extends ToolRequest {
  change: Change;
  /** The base's text of each `.jig/*-command` file that the branch edited, by its path from the top. Empty for a new one. */
  commandFiles: ReadonlyMap<string, string>;
  /** An agent is waiting, so the slowest checks, which mostly warn, are left out. */
  isQuick?: boolean;
  /** Recall nothing from an earlier run. */
  force?: boolean;
  onProgress?: (step: string) => void;
}

export interface ToolResult {
  report: Report;
  view?: View;
  /** In place of the one that `rulingOf` makes from the report. */
  ruling?: Ruling;
}

/** What became of one file. `not-applicable` is for one that is not of the tool's kind. */
export type Fate = "checked" | "not-applicable" | { notChecked: string };

/** A result, or why the tool has nothing to check here. */
export type ToolOutcome = (ToolResult | { skipped: string }) & {
  /** Answers for each file of the request's change. A result without it has them all named as not checked. */
  fateOf?: (path: string) => Fate;
};

export interface PassRequest extends ToolRequest {
  /** The slice under review. `text` begins at `line` of `file`. */
  slice?: { file: string; line: number; text: string };
}

/** The review pass in which a reviewer judges the tool's summary. */
export interface ToolPass {
  /** What it asks, for `--help` and the manual. */
  question: string;
  /** The key with which a slice asks for it. */
  flag: string;
  /** The path of its rubric. */
  rubric: () => string;
  /** The command that prints the summary, for the manual and for messages. */
  command: string;
  /** The same, ready to run in `cwd`, and giving what `review all` and CI get. */
  commandFor: (request: PassRequest, cwd: string) => Promise<string> | string;
  /** In place of the tool's own `run`. */
  run?: (request: PassRequest) => Promise<ToolResult>;
  /** Reads a summary that came as text, through `--summary-file`. Undefined for one that it does not understand. */
  readSummary: (summary: string) => Promise<Ruling | undefined> | Ruling | undefined;
  /** Tests whether the pass judges a file. An edit to any other leaves its evidence fresh. By default it judges all. */
  judges?: (root: string) => Promise<(path: string) => boolean>;
}

export type ReviewedTool = Tool & { pass: ToolPass };

/** Something that a tool needs, such as a linter. */
export interface Provision {
  group: "project" | "linters" | "probes" | "checks";
  name: string;
  found: boolean;
  /** Where it was found, or how to get it. */
  detail: string;
}

/** Runs a tool and never throws, so that one which breaks hides nothing that the others found. */
export async function runTool(tool: Pick<Tool, "name" | "run" | "absent">, request: ToolRequest): Promise<ToolOutcome> {
  try {
    return await tool.run(request);
  } catch (error) {
    const entry = toUngraded(error);
    return entry.code === tool.absent
      ? { skipped: entry.cause }
      : { report: createReport(tool.name, { ungraded: [entry] }) };
  }
}

/** Runs a tool for its review pass, where having nothing to check is no verdict. */
export async function runForPass(tool: Tool, request: PassRequest): Promise<ToolResult> {
  const outcome = await (tool.pass?.run ?? tool.run)(request);
  if ("report" in outcome) return outcome;
  throw new CannotGrade("TOOL_UNGRADED", `there is nothing to judge: ${outcome.skipped}`, "Do not ask for this pass.");
}
