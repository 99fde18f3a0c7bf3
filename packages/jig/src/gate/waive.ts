import { rmSync } from "node:fs";
import { join } from "node:path";
import { CannotGrade, Checkout, listSome, misuse, oneLine, truncate, writeAtomic } from "@jig/core/internal";
import { PASSES } from "@jig/review/internal";
import {
  Branch,
  findAuthor,
  findProject,
  identify,
  renderBranchWaiver,
  timestamp,
  waiverFile,
  type BranchWaiver,
  type Marked,
} from "@jig/workflow/internal";
import { requireFolder } from "../folder.ts";
import { judgeBranch } from "./judge.ts";

export interface WaiveOptions {
  /** An error's id, or its first four or more digits. */
  id: string;
  reason: string;
  base?: string;
  onProgress?: (step: string) => void;
}

export interface WaiveResult {
  file: string;
  waiver: BranchWaiver;
  /** The spent waivers: those that have landed, and those whose code has changed. */
  removed: string[];
}

/** Records who lets one error of the gate pass, and why. */
export async function waiveFinding(
  folder: string,
  { id, reason: given, base, onProgress }: WaiveOptions,
): Promise<WaiveResult> {
  const reason = oneLine(given);
  if (reason === "") throw misuse("a waiver needs a reason", 'Add --reason "why this is right".');
  if (!/^[\da-f]{4,8}$/i.test(id)) throw misuse(`"${id}" is not a finding id`, "`jig gate` shows each id in brackets.");
  const root = requireFolder(folder);
  const change = await new Checkout(root).change(base);
  if (change === undefined)
    throw new CannotGrade("NO_BASE", "there is no commit to compare with", "Run it on a branch.");
  const branch = await Branch.open(change);
  const { finding, pin, said } = await findError(branch, id.toLowerCase(), onProgress);
  const { tool, code, message } = finding;
  const by = await findAuthor(findProject(root));
  const waiver = {
    finding: finding.id,
    tool,
    code,
    message: truncate(oneLine(message), 500),
    by,
    at: timestamp(),
    reason,
    pin,
    said,
  };
  const file = waiverFile(finding.id);
  writeAtomic(join(root, file), renderBranchWaiver(waiver));
  const removed = branch.waivers.filter((one) => !one.isInForce && one.file !== file).map((one) => one.file);
  for (const spent of removed) rmSync(join(root, spent));
  return { file, waiver, removed };
}

async function findError(branch: Branch, id: string, onProgress: WaiveOptions["onProgress"]): Promise<Marked> {
  const matching = (errors: Marked[]): Marked[] => errors.filter(({ finding }) => finding.id.startsWith(id));
  let errors = await branch.lastErrors();
  if (matching(errors).length === 0) errors = await blockerOnLine(branch, id);
  if (errors.length === 0)
    errors = (await judgeBranch(branch.change, { reviewer: "rules", onProgress }, () => false)).errors;
  const [match, other] = matching(errors);
  if (match && !other) return match;
  const list = listSome((match ? matching(errors) : errors).map(({ finding }) => `${finding.id} (${finding.code})`));
  if (match) throw new CannotGrade("AMBIGUOUS_FINDING", `several errors match "${id}"`, `Give one of: ${list}.`);
  throw new CannotGrade(
    "NO_SUCH_FINDING",
    `the gate has no error with the id "${id}"`,
    list ? `Its errors are: ${list}.` : "There is none to waive.",
  );
}

/** A blocker that only CI's reviewer raised is not known here. Its id is made from its line, which can be searched for. */
async function blockerOnLine({ change, marker }: Branch, id: string): Promise<Marked[]> {
  for (const { path: file } of id.length === 8 ? await change.files() : []) {
    for (const [index, quote] of (await marker.linesOf(file)).entries()) {
      const blocker = { tag: "blocker" as const, file, line: index + 1, quote, text: "" };
      const pass = PASSES.find(({ name }) => identify(name, [blocker])[0]?.id === id)?.name;
      const message = `The ${pass} reviewer's blocker on line ${blocker.line}.`;
      if (pass)
        return marker.mark([
          { id, tool: "review", pass, code: "BLOCKER", severity: "error", message, file, line: blocker.line },
        ]);
    }
  }
  return [];
}
