import type { Finding, Severity } from "@jig/core/internal";

/** Every code that `workflow` reports, with its usual severity and its line in the manual. */
export const CODES = {
  EVIDENCE_MISSING: ["error", "A pass that the state needs has no evidence."],
  EVIDENCE_INVALID: ["error", "The file lacks front matter or a key, or belongs to another slice or pass."],
  EVIDENCE_STALE: ["error", "A file's patch or the requirements changed after the review, or the slice was reopened."],
  BLOCKER: ["error", "The evidence holds a blocker with no waiver in force."],
  NOT_PASSED: ["error", "The verdict is not `pass`, and there is no blocker to waive."],
  HEADING_MISSING: ["error", "The slice lacks `### Deviation log` or `### Reconciliation sweep`."],
  DEPENDENCY_UNMET: ["error", "A slice that it depends on is not DONE, or a decision is not Accepted."],
  CHECK_FAILED: ["error", "The slice's CHECK line failed, or is one that cannot fail."],
  FORBIDDEN_MOVE: ["error", "A slice cannot move from its current state to that one."],
  CLAIMED: ["warning", "Another branch has claimed the slice. An error if you start it while it is IN_PROGRESS."],
  NO_HASHES: ["warning", "The evidence has no hashes. An error under `gate.strict`."],
  OUTSIDE_DELIVERABLES: ["warning", "Changed files lie outside a review's deliverables. An error under `gate.strict`."],
  NO_MODEL: ["warning", "The evidence is from the `rules` reviewer. An error under `gate.require_model`."],
  NO_PROMPT: ["warning", "Under `gate.strict`: the review was recorded with no `--print-prompt` before it."],
  NOT_SEEN: [
    "warning",
    "The reviewer was not shown a file that may hold code. Under `gate.strict`, an error unless it is generated.",
  ],
  PLACEHOLDER: ["warning", "The slice still has the template's sample criterion. An error under `gate.strict`."],
  WAIVED: ["warning", "A blocker was waived. The message says by whom, and why."],
  NOTHING_REQUIRED: ["warning", "The slice needs no pass and has no CHECK line, so REVIEWED proves nothing."],
  SEVERAL_BOXES: ["warning", "Several checkboxes match the one to tick, so none was ticked."],
  BYPASSED: ["error", "The gate was bypassed. Only a warning during the transition that bypasses it."],
  STATUS_TYPED: ["error", "From `jig hook`: a status changed since HEAD, and its gate is not met."],
  UNKNOWN_STATUS: ["error", "The status is none of the nine states. A warning unless this branch typed it."],
  SPEC_STATUS: ["error", "A spec.md was set to DONE, but the statuses of its slices say that it is not done."],
  SLICE_REMOVED: ["error", "The branch removes a slice that is being worked on. A warning for any other slice."],
  LOOSENED: ["warning", "The branch has looser rules than the base, so the base's rules are used."],
  DONE_EDITED: ["warning", "The branch changes the requirements of a slice that is DONE on the base."],
  BOARD_OUTDATED: ["error", "The board is missing, or is not what `status-board` would write."],
  DUPLICATE_NUMBER: ["error", "Two specs have the same number."],
  NOTE_ORPHANED: ["warning", "A note on the board belongs to no slice any more, and was kept below the tables."],
} as const satisfies Record<string, readonly [Severity, string]>;

export type Code = keyof typeof CODES;

export function finding(code: Code, message: string, details: Partial<Finding> = {}): Finding {
  const { severity = CODES[code][0], ...rest } = details;
  return { code, severity, message, ...rest };
}
