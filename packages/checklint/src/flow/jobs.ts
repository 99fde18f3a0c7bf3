import type { CommandArgument, Statement } from "unbash";
import { isService } from "../commands/chores.ts";
import { variableOf } from "../shell/words.ts";
import type { Scope } from "./scope.ts";
import { inSubshell } from "./shells.ts";
import { advance, after, keyOf, NO_HISTORY, withShell, type State } from "./state.ts";

/** `a &` succeeds at once. The job's own status is kept aside for a `wait` that asks for it. */
export function startJob({ command }: Statement, state: State, scope: Scope): State {
  const text = scope.text(command);
  const outcomes = inSubshell(command, { ...state, ...NO_HISTORY }, scope);
  const { jobs, pids } = state.shell;
  const key = `${command.pos} ${jobs.length} ${outcomes.map((end) => keyOf(withShell(end, { jobs: [], pids: {} })))}`;
  const job = { key, text, outcomes, isService: isService(text) };
  return withShell(scope.constant(state, 0), { jobs: [...jobs, job], pids: { ...pids, "!": key } });
}

/** A bare `wait` gives 0 whatever the jobs did, and `wait A B` gives only B's status. */
export function wait(args: CommandArgument[], state: State, scope: Scope): State[] | undefined {
  const last = args.at(-1);
  if (last === undefined) return [scope.constant(state, 0)];
  const { jobs, pids } = state.shell;
  const numbered = /^%\d+$/.test(last.text) ? jobs[Number(last.text.slice(1)) - 1] : undefined;
  const job = numbered ?? jobs.find(({ key }) => key === pids[variableOf(last) ?? ""]);
  // Where we cannot tell which job is meant, it may be any of them.
  const meant = job ? [job] : jobs;
  if (meant.length === 0) return undefined;
  const rest = withShell(state, { jobs: jobs.filter((other) => !meant.includes(other)) });
  const outcomes = meant.flatMap((each) => each.outcomes);
  return advance(outcomes, (outcome) => [after(outcome, { ...rest, status: outcome.status })]);
}
