import { listSome, type Finding, type Severity } from "@jig/core/internal";
import { hasOwnerSections } from "../evidence/envelope.ts";
import type { Evidence } from "../evidence/evidence.ts";
import { describe } from "../evidence/finding.ts";
import { evidencePath } from "../evidence/store.ts";
import { UNSEEN_FIX, unseenIn } from "../evidence/unseen.ts";
import type { Slice } from "../specs/slice.ts";
import { reviewCommand, waiveCommand } from "./advice.ts";
import { finding, type Code } from "./codes.ts";
import { findDrift, isFromBeforeReopening } from "./freshness.ts";
import { isFromRules, verdictAgainst, type Ledger } from "./ledger.ts";
import { waiversPath } from "./waivers.ts";

/** `fresh` clears the gate. `blocked` is up to date and does not pass. The other two need a review. */
export type PassState = "fresh" | "stale" | "blocked" | "missing";

export interface PassJudgement {
  pass: string;
  state: PassState;
  /** Where its evidence is, or belongs. */
  path: string;
  evidence?: Evidence;
  /** Errors are the reasons to refuse; warnings are notices and waivers. */
  findings: Finding[];
  /** The ids of the blockers that have a waiver in force. */
  waived: string[];
}

/** Stands for the command that reviews again, which takes some work to spell out and is seldom needed. */
const REVIEW = "\0review";

/** Where `isSettled`, as for a slice that was DONE before, what has changed since the review is not asked. */
export async function judgePass(ledger: Ledger, slice: Slice, pass: string, isSettled = false): Promise<PassJudgement> {
  const judged = await judgeEvidence(ledger, slice, pass, isSettled);
  if (!judged.findings.some(({ fix }) => fix?.includes(REVIEW))) return judged;
  const command = await reviewCommand(ledger, slice, pass);
  const findings = judged.findings.map((one) =>
    one.fix ? { ...one, fix: one.fix.replace(REVIEW, () => command) } : one,
  );
  return { ...judged, findings };
}

async function judgeEvidence(ledger: Ledger, slice: Slice, pass: string, isSettled: boolean): Promise<PassJudgement> {
  const path = evidencePath(slice, pass);
  const about = (code: Code, message: string, severity?: Severity): Finding =>
    finding(code, `${slice.id} ${pass}: ${message}`, { file: path, fix: REVIEW, severity });
  const missing = (reason: Finding): PassJudgement => ({
    pass,
    state: "missing",
    path,
    findings: [reason],
    waived: [],
  });

  const { evidence, fault } = await ledger.lookUp(slice, pass);
  if (fault !== undefined) return missing(about("EVIDENCE_INVALID", fault));
  if (!evidence) return missing(about("EVIDENCE_MISSING", "there is no evidence"));
  if (pass === "owner-review" && !hasOwnerSections(evidence.body)) {
    return missing(about("EVIDENCE_INVALID", "it needs TRIED:, SURFACE:, and OWNER SAID: with a blockquote"));
  }

  const doubts = await findDoubts(ledger, slice, evidence, isSettled, about);
  const { open, waived } = await ledger.blockersOf(slice, evidence, isSettled);
  const objections = open.map(({ finding: blocker, lapsed }) => {
    const note = lapsed ? " (its waiver lapsed when the code changed)" : "";
    return finding("BLOCKER", `${slice.id} ${pass}: [blocker] ${blocker.id} ${describe(blocker)}${note}`, {
      file: blocker.file ?? path,
      line: blocker.line ?? undefined,
      fix: `correct it and run \`${REVIEW}\`, or dispute it with \`${waiveCommand(slice, blocker.id)}\``,
    });
  });
  const verdict = verdictAgainst(evidence);
  if (verdict !== undefined && open.length + waived.length === 0) {
    const fix = `correct the problems described in ${path}, and run \`${REVIEW}\``;
    objections.push({ ...about("NOT_PASSED", `the verdict is "${verdict}"`), fix });
  }
  const notices = waived.map(({ finding: blocker, waiver: { by, reason } }) =>
    finding("WAIVED", `${slice.id} ${pass}: ${by} waived blocker ${blocker.id} (${describe(blocker)}): ${reason}`, {
      file: waiversPath(slice),
    }),
  );

  const isStale = doubts.some(({ severity }) => severity === "error");
  const state = isStale ? "stale" : objections.length > 0 ? "blocked" : "fresh";
  const findings = [...doubts, ...objections, ...notices];
  return { pass, state, path, evidence, findings, waived: waived.map(({ finding: { id } }) => id) };
}

/** Why evidence may not speak for the work as it is now, whatever its verdict. */
async function findDoubts(
  ledger: Ledger,
  slice: Slice,
  evidence: Evidence,
  isSettled: boolean,
  about: (code: Code, message: string, severity?: Severity) => Finding,
): Promise<Finding[]> {
  const doubts: Finding[] = [];
  const notice = (code: Code, message: string, setting: string, isRefused: boolean): void => {
    const doubt = isRefused ? about(code, `${message}, which ${setting} refuses`, "error") : about(code, message);
    // The usual command alone would pick `rules` again.
    doubts.push(code === "NO_MODEL" ? { ...doubt, fix: `${doubt.fix} --reviewer anthropic` } : doubt);
  };
  const { strict, requireModel } = ledger.policy;
  const { hashes } = evidence;
  if (isFromRules(evidence)) notice("NO_MODEL", "no model was asked", "gate.require_model", requireModel);
  if (!hashes) notice("NO_HASHES", "the evidence has no hashes to show that it is fresh", "gate.strict", strict);
  if (strict && evidence.extra?.no_prompt === true) {
    doubts.push(
      about("NO_PROMPT", "the answer was recorded with no printed prompt, so nothing shows what the reviewer saw"),
    );
  }
  if (isSettled) return doubts;

  for (const { message, isGrave } of unseenIn(evidence)) {
    const doubt =
      isGrave && strict
        ? about("NOT_SEEN", `${message}, which gate.strict refuses`, "error")
        : about("NOT_SEEN", message);
    doubts.push({ ...doubt, fix: isGrave ? `${UNSEEN_FIX} Then run \`${REVIEW}\`` : undefined });
  }

  if (isFromBeforeReopening(slice, evidence)) {
    doubts.push(about("EVIDENCE_STALE", `the slice was reopened at ${slice.reopenedAt}, after this review`));
  }
  if (!hashes) return doubts;
  if (hashes.requirements !== ledger.requirementsOf(slice)) {
    doubts.push(about("EVIDENCE_STALE", `the requirements in ${slice.file} changed after the review`));
  }
  const { stale, outside } = await findDrift(ledger, slice, evidence, hashes);
  if (stale.length > 0) doubts.push(about("EVIDENCE_STALE", `${listSome(stale)} changed after the review`));
  if (outside.length > 0) {
    notice("OUTSIDE_DELIVERABLES", `${listSome(outside)} changed outside the deliverables`, "gate.strict", strict);
  }
  return doubts;
}
