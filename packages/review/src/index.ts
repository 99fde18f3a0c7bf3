export { reviewAll, type ReviewAllOptions, type ReviewAllReport } from "./run/all.ts";
export { checkReviews, type CheckOptions, type CheckReport } from "./run/check.ts";
export type { PromptOptions, ReviewerOptions, ReviewOptions, SubjectOptions } from "./run/options.ts";
export { preparePrompt, type PreparedPrompt } from "./run/print-prompt.ts";
export { recordReview, type RecordOptions } from "./run/record.ts";
export type { PassResult, ReviewReport, ReviewReportFinding } from "./run/report.ts";
export { review } from "./run/review.ts";
