// What sibling packages import. Users get only index.ts, so a name that is added here does not become a promise.
export * from "./index.ts";
export { showReview } from "./cli/show.ts";
export { writeJobSummary } from "./cli/job-summary.ts";
export { reviewResult } from "./run/review.ts";
export { briefOfBranch, type BranchBrief } from "./branch/brief.ts";
export { findRecorded } from "./branch/recorded.ts";
export { findPass, PASSES } from "./passes/index.ts";
export { chooseReviewer } from "./reviewers/index.ts";
