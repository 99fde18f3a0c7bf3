import { posix } from "node:path";
import type { Change, Finding } from "@jig/core/internal";
import { transitionCommand } from "../gate/advice.ts";
import { finding } from "../gate/codes.ts";
import { placeOfStatus } from "../gate/gate.ts";
import { Ledger } from "../gate/ledger.ts";
import { loadPolicy, passesFor } from "../gate/policy.ts";
import { SCAFFOLD_FILE, type Project } from "../project/project.ts";
import { readSpecs } from "../specs/list.ts";
import { findDuplicateNumbers } from "../specs/numbers.ts";
import { pairSlices } from "../specs/pair.ts";
import { requirementsHash } from "../specs/requirements.ts";
import type { Slice } from "../specs/slice.ts";
import { hasReached, isActive, type State } from "../specs/states.ts";
import { readBasePolicy, readProjectAt } from "./base.ts";
import { findIrregularities, settledPasses, type Plan, type Recheck } from "./plan.ts";
import { stricterDemands, stricterPolicy, type Demands } from "./stricter.ts";
import { findAlteredEvidence, findTypedSpecStatuses } from "./tampering.ts";

/** What a branch did to its slices, judged by the stricter of its own demands and the base's. */
export async function planBranch(project: Project, change: Change): Promise<Plan> {
  const { commit: fork, tip } = change.base;
  const [atFork, atTip, basePolicy, ownPolicy] = await Promise.all([
    readProjectAt(project.root, fork),
    tip === fork ? undefined : readProjectAt(project.root, tip),
    readBasePolicy(project, change),
    loadPolicy(project),
  ]);
  const { policy, findings } = stricterPolicy(ownPolicy, basePolicy.policy);
  findings.push(...basePolicy.findings);

  const listings = [readSpecs(project)];
  if (atFork.project.docsRoot !== project.docsRoot) {
    const message = `this branch moves the docs root from ${atFork.project.docsRoot}; the slices in both are judged`;
    findings.push(finding("LOOSENED", message, { file: SCAFFOLD_FILE }));
    listings.unshift(readSpecs(atFork.project));
  }
  const all = listings.flatMap(({ slices }) => slices);
  const ledger = new Ledger(project, policy, { base: change, all });
  const plan: Plan = { ledger, rechecks: [], findings, ungraded: listings.flatMap(({ unreadable }) => unreadable) };

  const { before, removed } = pairSlices(atFork.slices, all);
  const latest = atTip ? pairSlices(atTip.slices, all).before : before;
  const altered = await findAlteredEvidence(ledger, change, before);
  findings.push(...removed.map(describeRemoval), ...(await findTypedSpecStatuses(ledger, change)));
  findings.push(
    ...findNewTwins(
      [...new Set(listings.at(-1)?.slices.map(({ folder }) => folder))],
      atFork.slices,
      atTip?.slices ?? [],
      before,
    ),
  );
  // A slice that is new may be one of the removed ones in disguise.
  const vanished = removed.filter(({ status }) => status !== "DONE");

  for (const slice of all) {
    const old = before.get(slice);
    if (old?.text === slice.text && !altered.has(slice)) continue;
    findings.push(...findIrregularities(slice, old, true));
    if (slice.problem) {
      plan.ungraded.push(slice.problem);
      continue;
    }
    const demands = stricterDemands(slice, old ? [...new Set([old, latest.get(slice) ?? old])] : vanished);
    if (old || hasReached(slice.status, "REVIEWED")) findings.push(...demands.findings);
    if (!hasReached(slice.status, "REVIEWED")) continue;

    const isMoved = old?.status !== slice.status || old.reopenedAt !== slice.reopenedAt || isAnother(old, slice);
    const isRewritten = !isMoved && requirementsHash(old) !== requirementsHash(slice);
    const whole = recheckOf(ledger, demands, old, latest.get(slice));
    if (isMoved || (slice.status !== "DONE" && (isRewritten || altered.has(slice)))) {
      plan.rechecks.push(whole);
      continue;
    }
    if (isRewritten) {
      const message = `${slice.id} is DONE on the base, and this branch changes its requirements`;
      findings.push(finding("DONE_EDITED", message, placeOfStatus(slice)));
    }
    // An old slice answers for the evidence that this branch altered, and not for any that it never had.
    const passes = passesFor(policy, demands, "DRAFT", whole.to).filter((pass) => altered.get(slice)?.has(pass));
    if (passes.length > 0) plan.rechecks.push({ slice, to: whole.to, passes, settled: passes, isEvidenceOnly: true });
  }
  return plan;
}

/** With a new number and new text, it is new work, even in the file or under the name of a finished slice. */
function isAnother(old: Slice, slice: Slice): boolean {
  return old.id !== slice.id && old.text.replaceAll(old.id, slice.id) !== slice.text;
}

function recheckOf(ledger: Ledger, demands: Demands, atFork: Slice | undefined, atTip: Slice | undefined): Recheck {
  const { slice, checked } = demands;
  const to = slice.status as State;
  const from = atFork && !isAnother(atFork, slice) ? atFork.status : "DRAFT";
  const passes = passesFor(ledger.policy, demands, from, to);
  // A branch that was squashed onto the base, and goes on, has not moved the slice a second time.
  const isLanded = to === "DONE" && atTip?.text === slice.text;
  return { slice, to, passes, settled: settledPasses(passes, isLanded), isLanded, checked };
}

/** Specs that share a number because of this branch, whether the other is in it or has reached the base since. */
function findNewTwins(folders: string[], atFork: Slice[], atTip: Slice[], before: Map<Slice, Slice>): Finding[] {
  const old = new Set(atFork.map(({ folder }) => folder));
  const landed = atTip.map(({ folder }) => folder).filter((folder) => !old.has(folder));
  const numberOf = (folder: string): number => Number.parseInt(posix.basename(folder));
  // A folder that was only renamed, and kept its number, is no new spec.
  const kept = [...before].filter(
    ([now, then]) => now.label === then.label && numberOf(now.folder) === numberOf(then.folder),
  );
  const known = new Set([...old, ...landed, ...kept.map(([{ folder }]) => folder)]);
  return findDuplicateNumbers([...new Set([...landed, ...folders])], (folder) => !known.has(folder));
}

function describeRemoval(slice: Slice): Finding {
  const message = `this branch removes slice ${slice.label}, which is ${slice.status} on the base`;
  if (!isActive(slice.status)) return finding("SLICE_REMOVED", message, { file: slice.file, severity: "warning" });
  const fix = `restore it, and run \`${transitionCommand(slice, "ABANDONED")}\``;
  return finding("SLICE_REMOVED", message, { file: slice.file, fix });
}
