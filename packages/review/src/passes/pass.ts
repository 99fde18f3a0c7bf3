import type { Change, Settings, ReviewedTool } from "@jig/core/internal";
import type { Project, RawFinding, Subject, Target } from "@jig/workflow/internal";
import type { BranchBrief } from "../branch/brief.ts";
import type { ProjectFiles } from "../project/files.ts";
import type { Batch, Piece } from "../prompt/batches.ts";

/** What a pass entry is given to work from. */
export interface Scene {
  project: Project;
  settings: Settings;
  target: Target | undefined;
  /** In place of a target, where the subject is a change. */
  branch?: BranchBrief;
  subject: Subject;
  /** The change since the subject's base. */
  change: Change | undefined;
  /** Read the project through this and nothing else: it keeps secrets out of prompts. */
  files: ProjectFiles;
}

/** What the reviewer is shown. Each batch is a call of its own, and their findings are merged. */
export interface Material {
  batches: Batch[];
  /** For the output and the evidence, such as `judged 3 of 12 files`. */
  coverage: string;
  /** What the user must be told, such as what was left out. */
  notices?: string[];
}

/** A kind of review. Its rubric is its tool's, or else assets/rubrics/<name>.md. */
export interface Pass {
  name: string;
  /** The Python jig's names for it. */
  aliases?: string[];
  /** What it asks, for `--help` and the manual. */
  question: string;
  /** Without a slice or a decision it has nothing to judge. */
  needsTarget?: boolean;
  /** The tool whose summary it judges. */
  tool?: ReviewedTool;
  /**
   * Text that it judges beyond the subject and the requirements, in place of the requirements alone. An edit to it
   * makes the next review a new one.
   */
  background?(scene: Scene): Piece[];
  /**
   * Its own material, in place of the subject's files. `changed` is set on a re-review: the files that changed since the
   * last one. A pass that has this keeps every nit that a re-review raises.
   */
  material?(scene: Scene, changed: readonly string[] | undefined): Promise<Material>;
  /** What else is wrong with where a blocker points, after its file, line and quote were found sound. */
  ground?(blocker: RawFinding, scene: Scene): string | undefined;
}
