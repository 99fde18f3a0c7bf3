// The names that users are promised.
export { parseEnvelope, VERDICTS, type Envelope, type Verdict } from "./evidence/envelope.ts";
export {
  createEvidence,
  type EarlierBlocker,
  type Evidence,
  type EvidenceInput,
  type Hashes,
  type ReviewDetails,
} from "./evidence/evidence.ts";
export { TAGS, type RawFinding, type ReviewFinding, type Tag } from "./evidence/finding.ts";
export { parseEvidence, renderEvidence } from "./evidence/format.ts";
export { evidencePath, readEvidence, writeEvidence } from "./evidence/store.ts";
export type { PassJudgement, PassState } from "./gate/judge.ts";
export { judgeReviews, type Reviews, type ReviewsQuery } from "./gate/reviews.ts";
export { findProject, type Project } from "./project/project.ts";
export { selectDecision, type Decision } from "./specs/decisions.ts";
export { listSlices } from "./specs/list.ts";
export { PASS_NAMES } from "./specs/passes.ts";
export { requirementsOf, type Target } from "./specs/requirements.ts";
export { requireSlice, selectSlice, type Selection, type SliceQuery } from "./specs/select.ts";
export type { Slice } from "./specs/slice.ts";
export { nextState, parseState, STATES, type State } from "./specs/states.ts";
export { computeSubject, type Scope, type Subject, type SubjectFile, type SubjectQuery } from "./subject/subject.ts";
export type { Base } from "./subject/work.ts";
export { checkBoard, writeBoard } from "./board/board.ts";
export { createDecision, createSpec } from "./create/create.ts";
export { readStatus, type SliceStatus, type StatusReport } from "./status/status.ts";
export { waive, type WaiveOptions } from "./gate/waive.ts";
export { readWaivers, type Waiver } from "./gate/waivers.ts";
export { transition, type TransitionOptions, type TransitionReport } from "./transition/transition.ts";
export { verify, type VerifyOptions } from "./verify/verify.ts";
