// The folder that one run of the gate hands to the next, as from CI's job with no key to the one that holds it.
import { join } from "node:path";
import {
  CannotGrade,
  isFile,
  listSome,
  readText,
  toJson,
  writeAtomic,
  type Change,
  type Tool,
} from "@jig/core/internal";
import { keyOfWork, type ToolRun } from "@jig/workflow/internal";
import * as z from "zod/mini";
import type { GateReport } from "./report.ts";
import { gateText } from "./view.ts";

const FILE = "reports.json";
const VERSION = 1;

const text = z.optional(z.string());
const place = z.optional(z.int().check(z.positive()));
const finding = z.object({
  code: z.string(),
  severity: z.enum(["error", "warning", "advisory"]),
  message: z.string(),
  ...{ file: text, line: place, column: place, endLine: place, fix: text, test: text, old: text, new: text },
});
const handover = z.object({
  version: z.literal(VERSION),
  head: text,
  base: z.string(),
  content: z.string(),
  runs: z.array(
    z.object({
      tool: z.string(),
      status: z.enum(["clean", "findings", "ungraded", "skipped"]),
      checked: z.record(z.string(), z.number()),
      summary: z.string(),
      findings: z.array(finding),
      ungraded: z.array(z.object({ code: z.string(), cause: z.string(), advice: text, file: text })),
      omissions: z.array(z.object({ code: z.string(), message: z.string() })),
      files: z.optional(
        z.object({
          checked: z.array(z.string()),
          notApplicable: z.array(z.string()),
          notChecked: z.array(z.object({ file: z.string(), reason: z.string() })),
        }),
      ),
    }),
  ),
});

type IsLeftOut = (path: string) => boolean;

export async function writeHandover(
  folder: string,
  change: Change,
  runs: readonly ToolRun[],
  isLeftOut: IsLeftOut,
): Promise<void> {
  const { content } = await keyOfWork(change, isLeftOut);
  const head = await change.checkout.head();
  writeAtomic(join(folder, FILE), JSON.stringify({ version: VERSION, head, base: change.base.commit, content, runs }));
}

export function writeVerdict(folder: string, report: GateReport): void {
  writeAtomic(join(folder, "gate.json"), `${toJson(report)}\n`);
  writeAtomic(join(folder, "gate.txt"), `${gateText(report)}\n`);
}

/** The reports are data from a job that ran the branch's code. They must be of this change, and of each of its tools. */
export async function readHandover(
  folder: string,
  change: Change,
  tools: readonly Tool[],
  isLeftOut: IsLeftOut,
): Promise<ToolRun[]> {
  const path = join(folder, FILE);
  const refuse = (cause: string): CannotGrade =>
    new CannotGrade(
      "BAD_REPORTS",
      `${path} ${cause}`,
      "Make it with `jig gate --no-review --out DIR`, on the same commit and with the same jig.",
    );
  if (!isFile(path)) throw refuse("does not exist: the earlier run stopped before writing it");
  const { data } = handover.safeParse(parse(readText(path)));
  if (data === undefined) throw refuse("is damaged");
  // Installing dependencies may have added a file to the first job's tree, so a clean checkout goes by its commit.
  const { checkout } = change;
  const isSameContent = data.content === (await keyOfWork(change, isLeftOut)).content;
  const edits = isSameContent ? [] : await (await checkout.change("HEAD")).files();
  const isSameCommit = data.head === (await checkout.head()) && data.base === change.base.commit;
  if (!isSameContent && !(isSameCommit && edits.every(({ path: file }) => isLeftOut(join(checkout.root, file)))))
    throw refuse("was made for a different change");
  const missing = tools.filter(({ name }) => !data.runs.some(({ tool }) => tool === name)).map(({ name }) => name);
  if (missing.length > 0) throw refuse(`has no report of ${listSome(missing)}`);
  const runs = data.runs.filter(({ tool }) => tools.some(({ name }) => name === tool));
  const isHollow = ({ status, findings, ungraded }: ToolRun): boolean =>
    (status === "findings" && !findings.some(({ severity }) => severity === "error")) ||
    (status === "ungraded" && ungraded.length === 0);
  if (runs.some(isHollow)) throw refuse("is damaged");
  return runs;
}

function parse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
