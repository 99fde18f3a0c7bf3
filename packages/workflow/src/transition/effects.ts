import { today, type Finding } from "@jig/core/internal";
import { parseTime, timestamp } from "../evidence/evidence.ts";
import { describe } from "../evidence/finding.ts";
import { describeBypass } from "../gate/bypass.ts";
import { finding } from "../gate/codes.ts";
import { placeOfStatus } from "../gate/gate.ts";
import type { PassJudgement } from "../gate/judge.ts";
import type { Ledger } from "../gate/ledger.ts";
import { Document } from "../markdown/document.ts";
import { asText } from "../markdown/text.ts";
import { findAuthor } from "../project/author.ts";
import { readSpec, whole } from "../specs/list.ts";
import { PASS_NAMES } from "../specs/passes.ts";
import { isEmbedded, type Slice } from "../specs/slice.ts";
import { hasReached, isWorking, type State } from "../specs/states.ts";
import { prepareLocalState } from "./local-state.ts";
import { openSpec, setRollUp } from "./roll-up.ts";
import { SliceEditor } from "./slice-editor.ts";

export interface Effects {
  to: State;
  claim: string;
  passes: readonly PassJudgement[];
  isBypassed: boolean;
  /** Why the claim is given up. */
  release: string | undefined;
}

export interface Prepared {
  /** How many nits go into the log. */
  nits: number;
  findings: Finding[];
  write: () => void;
}

const BOXES = [
  ["REVIEWED", "implementation review passed"],
  ["RECONCILED", "reconciliation review passed"],
] as const;

/** Makes every edit of a transition in memory, so that whatever can go wrong does so before the first write. */
export async function prepareEffects(ledger: Ledger, slice: Slice, effects: Effects): Promise<Prepared> {
  const { project } = ledger;
  const { to, release } = effects;
  const from = slice.status;
  const document = new Document(project.root, slice.file);
  const editor = new SliceEditor(document, slice);
  const passesThrough = (state: "REVIEWED" | "RECONCILED"): boolean =>
    to === state || (hasReached(to, state) && !hasReached(from, state));

  editor.setStatus(to);
  if (isWorking(to) && release === undefined) editor.setField("claimed_by", effects.claim);
  else editor.removeField("claimed_by");
  if (passesThrough("RECONCILED")) editor.setField("last_verified", today());
  if (hasReached(from, "REVIEWED") && !hasReached(to, "REVIEWED")) {
    editor.setField("review_reopened_at", await timeOfReopening(ledger, slice));
  }
  // A review that was bypassed has not passed.
  const findings = BOXES.filter(([state]) => passesThrough(state) && !effects.isBypassed)
    .filter(([, phrase]) => editor.tick(phrase) > 1)
    .map(([, phrase]) =>
      finding("SEVERAL_BOXES", `several boxes say "${phrase}"; none was ticked`, placeOfStatus(slice)),
    );

  const nits = hasReached(to, "REVIEWED") ? newNits(slice, effects.passes) : [];
  editor.log("### Reconciliation log", nits);
  if (effects.isBypassed) editor.log("### Gate log", [describeBypass(from, to, await findAuthor(project))]);
  if (release !== undefined) {
    const item = asText(`${today()} released the claim of ${slice.claimedBy ?? "nobody"}: ${release}`);
    editor.log(isEmbedded(slice) ? "### Release log" : "## Release log", [item]);
  }

  const spec = isEmbedded(slice) ? document : openSpec(project, slice.folder);
  const { slices } = whole(readSpec(project, slice.folder));
  setRollUp(
    spec,
    slices.map(({ file, line, status }) => (file === slice.file && line === slice.line ? to : status)),
  );
  const writeLocalState = await prepareLocalState(ledger, slice, to);
  const write = (): void => {
    for (const file of new Set([document, spec])) file?.save();
    writeLocalState();
  };
  return { nits: nits.length, findings, write };
}

/** An item ends with its finding's id, by which it is known even after it has been reworded. */
function newNits({ text }: Slice, passes: readonly PassJudgement[]): string[] {
  return passes.flatMap(({ pass, evidence }) =>
    (evidence?.findings ?? [])
      .filter(({ tag, id }) => tag === "nit" && !text.includes(id))
      .map((nit) => asText(`[nit] ${describe(nit)} (${pass} ${nit.id})`)),
  );
}

/** No earlier than any review so far, whatever the clocks that dated those said. */
async function timeOfReopening(ledger: Ledger, slice: Slice): Promise<string> {
  const found = await Promise.all(PASS_NAMES.map((pass) => ledger.lookUp(slice, pass)));
  return timestamp(Math.max(Date.now(), ...found.map(({ evidence }) => parseTime(evidence?.reviewedAt ?? "") || 0)));
}
