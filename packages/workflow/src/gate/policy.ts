import {
  CannotGrade,
  exclusionTest,
  loadSettings,
  SETTINGS_FILE,
  suggest,
  type LoadedSettings,
  type Settings,
} from "@jig/core/internal";
import type { Project } from "../project/project.ts";
import { FRAME_CRITIQUE, PASS_NAMES, PASSES, RECONCILIATION } from "../specs/passes.ts";
import type { Slice } from "../specs/slice.ts";
import { hasReached, type State } from "../specs/states.ts";

/** The settings that the gate goes by, with their defaults applied. */
export interface Policy {
  passes: string[];
  strict: boolean;
  requireModel: boolean;
  exclude: string[];
  isExcluded: (path: string) => boolean;
  checklint: NonNullable<Settings["checklint"]>;
}

export async function loadPolicy(project: Project): Promise<Policy> {
  return toPolicy(project, await loadSettings(project.root));
}

export async function toPolicy({ root }: Project, loaded: LoadedSettings): Promise<Policy> {
  const { exclude = [], gate = {}, checklint = {} } = loaded.settings;
  const { passes = ["compliance", "craft"], strict = false, require_model: requireModel = false } = gate;
  const unknown = passes.find((pass) => !PASS_NAMES.includes(pass));
  if (unknown !== undefined) {
    const cause = `${SETTINGS_FILE}: gate.passes names an unknown pass "${unknown}"`;
    throw new CannotGrade("BAD_SETTINGS", cause, suggest(unknown, PASS_NAMES), SETTINGS_FILE);
  }
  return { passes, strict, requireModel, exclude, checklint, isExcluded: await exclusionTest(loaded, root) };
}

/** The passes that a move needs, those of every state that it skips included. */
export function passesFor(policy: Policy, { flags }: Pick<Slice, "flags">, from: string, to: State): string[] {
  return PASSES.filter(({ name, flag }) => {
    const isAsked = policy.passes.includes(name) || (flag !== undefined && flags.includes(flag));
    if (name === RECONCILIATION && hasReached(to, "RECONCILED")) return true;
    if (name !== FRAME_CRITIQUE) return isAsked && hasReached(to, "REVIEWED");
    // A frame is questioned before the work, and not again once the work has begun.
    const isStarting = hasReached(to, "READY_FOR_REVIEW") && !hasReached(from, "IN_PROGRESS");
    return isAsked && (to === "READY_FOR_REVIEW" || isStarting);
  }).map(({ name }) => name);
}
