// What sibling packages import. Users get only index.ts, so a name that is added here does not become a promise.
export * from "./public.ts";
export { hasOwnerSections, isVerdict, settleVerdict } from "./evidence/envelope.ts";
export { identify } from "./evidence/finding.ts";
export { checkLinesOf } from "./gate/check-line.ts";
export { checkEditedFile } from "./verify/edited-file.ts";
export { isOwnFile, STATE_FOLDER } from "./project/own-files.ts";
export { describeProject, rubricSkill } from "./project/project.ts";
export { isDecisionPath } from "./specs/decisions.ts";
export { requirementLines, requirementsHash } from "./specs/requirements.ts";
export { differingFiles, hashesOf } from "./subject/subject.ts";
export { ignoreLocalState } from "./project/local-state.ts";
export { chosenTools, REVIEWED_TOOLS, TOOLS } from "./tools/catalog.ts";
export { findRefusals, type Refusals } from "./verify/refusals.ts";
export { verifyChange } from "./verify/verify.ts";
export { verifyView } from "./verify/view.ts";
