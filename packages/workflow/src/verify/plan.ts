import type { Finding, Ungraded } from "@jig/core/internal";
import { transitionCommand } from "../gate/advice.ts";
import { findBypasses } from "../gate/bypass.ts";
import { finding } from "../gate/codes.ts";
import { placeOfStatus, type Move } from "../gate/gate.ts";
import type { Ledger } from "../gate/ledger.ts";
import { FRAME_CRITIQUE } from "../specs/passes.ts";
import type { Slice } from "../specs/slice.ts";
import { isState, STATES } from "../specs/states.ts";

/** One slice that `verify` takes through the gate again. */
export interface Recheck extends Move {
  slice: Slice;
  /** The version of the slice whose CHECK line is judged. */
  checked?: Slice;
  /** Only the evidence is judged, and neither headings nor dependencies. */
  isEvidenceOnly?: boolean;
}

/** What `verify` has to judge, and what it found while working that out. */
export interface Plan {
  ledger: Ledger;
  rechecks: Recheck[];
  findings: Finding[];
  ungraded: Ungraded[];
}

/** A frame is questioned before the work, and the requirements may rightly change afterwards. */
export function settledPasses(passes: readonly string[], isDone: boolean): string[] {
  return passes.filter((pass) => isDone || pass === FRAME_CRITIQUE);
}

/** What is wrong with a slice whatever its evidence: a bypass, or a status that no gate would recognise. */
export function findIrregularities(slice: Slice, before: Slice | undefined, isTypedHere: boolean): Finding[] {
  const { id, file, status } = slice;
  const findings = findBypasses(slice, before).map(({ text, line }) =>
    finding("BYPASSED", `${id}: ${text}`, {
      file,
      line,
      fix: "get the evidence that was skipped, then delete this line",
    }),
  );
  if (isState(status) || status === before?.status) return findings;
  const message = status === "UNKNOWN" ? `${id} has no status` : `${id} has the unknown status "${status}"`;
  const meant = STATES.find((state) => status.toUpperCase().startsWith(state)) ?? "DRAFT";
  const severity = isTypedHere ? "error" : "warning";
  const details = { ...placeOfStatus(slice), severity, fix: transitionCommand(slice, meant) } as const;
  return [...findings, finding("UNKNOWN_STATUS", message, details)];
}
