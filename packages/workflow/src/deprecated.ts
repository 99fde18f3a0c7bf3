// Release 0.1.0 exported these for its own packages. They keep working, and nothing is added to them.
export {
  /** @deprecated Internal to jig. */
  hasOwnerSections,
  /** @deprecated Internal to jig. */
  isVerdict,
  /** @deprecated Internal to jig. */
  settleVerdict,
} from "./evidence/envelope.ts";
export {
  /** @deprecated Internal to jig. */
  identify,
} from "./evidence/finding.ts";
export {
  /** @deprecated Internal to jig. */
  checkLinesOf,
} from "./gate/check-line.ts";
export {
  /** @deprecated Internal to jig. */
  checkEditedFile,
} from "./verify/edited-file.ts";
export {
  /** @deprecated Internal to jig. */
  isOwnFile,
  /** @deprecated Internal to jig. */
  STATE_FOLDER,
} from "./project/own-files.ts";
export {
  /** @deprecated Internal to jig. */
  describeProject,
  /** @deprecated Internal to jig. */
  rubricSkill,
} from "./project/project.ts";
export {
  /** @deprecated Internal to jig. */
  isDecisionPath,
} from "./specs/decisions.ts";
export {
  /** @deprecated Internal to jig. */
  requirementLines,
  /** @deprecated Internal to jig. */
  requirementsHash,
} from "./specs/requirements.ts";
export {
  /** @deprecated Internal to jig. */
  DELETED,
} from "@jig/core/internal";
export {
  /** @deprecated Internal to jig. */
  differingFiles,
  /** @deprecated Internal to jig. */
  hashesOf,
} from "./subject/subject.ts";
