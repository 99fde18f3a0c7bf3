import { Ledger } from "../gate/ledger.ts";
import { loadPolicy, passesFor } from "../gate/policy.ts";
import type { Project } from "../project/project.ts";
import { readSpecs, requireSpecs } from "../specs/list.ts";
import { findDuplicateNumbers } from "../specs/numbers.ts";
import { hasReached, type State } from "../specs/states.ts";
import { findIrregularities, settledPasses, type Plan } from "./plan.ts";

/** Every slice that is REVIEWED or beyond, as if it had come there from DRAFT. */
export async function planAudit(project: Project): Promise<Plan> {
  requireSpecs(project);
  const { folders, slices: all, unreadable } = readSpecs(project);
  const gated = all.filter(({ status, problem }) => hasReached(status, "REVIEWED") && !problem);
  const policy = await loadPolicy(project);
  return {
    ledger: new Ledger(project, policy, { all }),
    rechecks: gated.map((slice) => {
      const to = slice.status as State;
      const passes = passesFor(policy, slice, "DRAFT", to);
      return {
        slice,
        to,
        passes,
        settled: settledPasses(passes, to === "DONE"),
        isLanded: to === "DONE",
        checked: slice,
      };
    }),
    findings: [
      ...all.flatMap((slice) => findIrregularities(slice, undefined, false)),
      ...findDuplicateNumbers(folders),
    ],
    ungraded: [...unreadable, ...all.flatMap(({ problem }) => problem ?? [])],
  };
}
