import type { Omission } from "@jig/core/internal";
import type { Survey } from "../diff/rule.ts";
import type { Project } from "../projects/discover.ts";
import type { Tree } from "../projects/tree.ts";
import type { Suite } from "../run/suite.ts";
import type { Mix, Stage, StageRun } from "./stage.ts";

export const ON_BASE: Mix = { source: "base", tests: "base" };
export const OLD_TESTS: Mix = { source: "branch", tests: "base" };
export const NEW_TESTS_ON_BASE: Mix = { source: "base", tests: "branch" };
export const ON_BRANCH: Mix = { source: "branch", tests: "branch" };

/** What every step of `prove` works from, for one project. */
export interface Trial {
  survey: Survey;
  tree: Tree;
  /** As the branch has it. One whose tests are all gone is the base's. */
  project: Project;
  /** The run of the branch as it stands. */
  branch: Suite;
  /** The copy is made on first use. */
  stage: () => Promise<Stage>;
  /** Runs a mix in the copy, with the runner that its tests have. Gives no results where they have none. */
  run: (mix: Mix, options?: Partial<StageRun>) => Promise<Suite>;
  /** Proves, once, that the tests load the copy. Gives the folders of other changed packages that they do not load. */
  proveCopy: () => Promise<string[]>;
  /** Notes what could not be checked. */
  omit: (omission: Omission) => void;
}
