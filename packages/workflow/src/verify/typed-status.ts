import { join, posix } from "node:path";
import { findGitRoot, isError, readAtCommit, readText, type Finding } from "@jig/core/internal";
import { transitionCommand } from "../gate/advice.ts";
import { findBypasses } from "../gate/bypass.ts";
import { finding } from "../gate/codes.ts";
import { judgeGate, placeOfStatus } from "../gate/gate.ts";
import { Ledger } from "../gate/ledger.ts";
import { loadPolicy, passesFor } from "../gate/policy.ts";
import { readFrontMatter, textField } from "../markdown/front-matter.ts";
import type { Project } from "../project/project.ts";
import { findCounterpart, slicesIn } from "../specs/history.ts";
import { readSpec } from "../specs/list.ts";
import { parseSlices, SPEC_FILE, type Slice } from "../specs/slice.ts";
import { hasReached, isState } from "../specs/states.ts";
import { findIrregularities, settledPasses } from "./plan.ts";
import { stricterDemands } from "./stricter.ts";
import { judgeSpecStatus } from "./tampering.ts";

export async function findTypedStatuses(project: Project, file: string): Promise<Finding[]> {
  const text = readText(join(project.root, file), file);
  const slices = parseSlices(file, text).filter(mayBeGated);
  const isDoneSpec =
    posix.basename(file) === SPEC_FILE && textField(readFrontMatter(text.split("\n")), "status") === "DONE";
  // Most edits are to a slice that is still being worked on, and need no git.
  if (slices.length === 0 && !isDoneSpec) return [];

  const isInGit = findGitRoot(project.root) !== undefined;
  const committed = isInGit ? (await readAtCommit(project.root, "HEAD", [file])).get(file) : undefined;
  const earlier = slicesIn(file, committed);
  const findings = isDoneSpec
    ? judgeSpecStatus(file, text, committed, readSpec(project, posix.dirname(file)).slices)
    : [];
  for (const slice of slices) {
    const before = findCounterpart(earlier, slice);
    const isBypassed = findBypasses(slice, before).some((bypass) => bypass.text.includes(`→ ${slice.status} `));
    if (before?.status !== slice.status && !isBypassed)
      findings.push(...(await judge(project, slice, before, isInGit)));
  }
  return findings;
}

function mayBeGated({ status, flags }: Slice): boolean {
  if (!isState(status)) return status !== "UNKNOWN";
  return hasReached(status, flags.includes("frame_review") ? "READY_FOR_REVIEW" : "REVIEWED");
}

async function judge(project: Project, slice: Slice, before: Slice | undefined, isInGit: boolean): Promise<Finding[]> {
  const to = slice.status;
  if (!isState(to)) return findIrregularities(slice, before, true);
  const ledger = new Ledger(project, await loadPolicy(project));
  const from = before?.status ?? "DRAFT";
  const passes = passesFor(ledger.policy, stricterDemands(slice, before ? [before] : []), from, to);
  // With no history, a DONE slice may be an old one, whose files have rightly changed since.
  const settled = settledPasses(passes, to === "DONE" && !isInGit);
  const reasons = (await judgeGate(ledger, slice, { to, passes, settled })).findings.filter(isError);
  if (reasons.length === 0) return [];
  const fix = `set the status back to ${from}, correct the errors below, and run \`${transitionCommand(slice, to)}\``;
  const message = `${slice.id} is marked ${to}, but does not pass the gate for that state`;
  return [finding("STATUS_TYPED", message, { ...placeOfStatus(slice), fix }), ...reasons];
}
