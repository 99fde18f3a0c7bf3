import type { Checkout } from "@jig/core/internal";
import type { Project } from "../project/project.ts";
import { findCounterpart, readSlicesAt } from "../specs/history.ts";
import type { Slice } from "../specs/slice.ts";
import { nextState, type State } from "../specs/states.ts";
import { judgePass, type PassJudgement } from "./judge.ts";
import { Ledger } from "./ledger.ts";
import { loadPolicy, passesFor } from "./policy.ts";

export interface ReviewsQuery {
  /** The state whose passes are asked about. By default, the one after the slice's own. */
  stage?: State;
  /** These passes, whether or not the stage needs them. */
  passes?: readonly string[];
  /** The user's `--base`. */
  base?: string;
  /** @internal The checkout that this run has opened already. */
  checkout?: Checkout;
}

export interface Reviews {
  /** Absent where none was given and the slice has no next state. */
  stage: State | undefined;
  passes: PassJudgement[];
}

/** The passes that a state needs, each as the gate sees it. Reads evidence only: it runs no CHECK line. */
export async function judgeReviews(project: Project, slice: Slice, query: ReviewsQuery = {}): Promise<Reviews> {
  const { stage = nextState(slice.status), base, checkout } = query;
  const ledger = new Ledger(project, await loadPolicy(project), { base, checkout });
  const names = query.passes ?? (stage ? passesFor(ledger.policy, slice, slice.status, stage) : []);
  const isSettled = await wasDoneOnBase(ledger, slice);
  return { stage, passes: await Promise.all(names.map((pass) => judgePass(ledger, slice, pass, isSettled))) };
}

/** Such a slice is never checked for freshness again, unless it has been reopened since. */
export async function wasDoneOnBase({ project, tree }: Ledger, slice: Slice): Promise<boolean> {
  const change = slice.status === "DONE" ? await tree.change() : undefined;
  const before = change && findCounterpart(await readSlicesAt(project, change.base.commit, [slice.file]), slice);
  return before?.status === "DONE" && before.reopenedAt === slice.reopenedAt;
}
