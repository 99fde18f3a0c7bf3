import { realpathSync } from "node:fs";
import { CannotGrade, Checkout, listSome, oneLine, pathsOf, truncate, withScratchCopy } from "@jig/core/internal";
import { vacuous } from "../rules/vacuous.ts";
import { execute, quote, type Outcome } from "../run/execute.ts";
import { withCleanLine, type Trial } from "../run/trial.ts";
import type { ProveOptions, RunReport } from "../types.ts";
import { findCarried } from "./carry.ts";
import { isAboutTests, leavesTestsOut } from "./left-out.ts";
import { whyNotStarted } from "./not-started.ts";

export function proveEntry(text: string, ref: string, options: ProveOptions): Promise<RunReport> {
  return withCleanLine(text, options, (trial) => prove(trial, ref, options));
}

async function prove(trial: Trial, ref: string, options: ProveOptions): Promise<void> {
  const cwd = realpathSync(options.cwd ?? ".");
  const change = (await new Checkout(cwd).change(ref)).fromTop();
  const { commit } = change.base;
  const carried = await findCarried(change.checkout.root, cwd, options.carry ?? []);
  const notStarted =
    carried.length > 0
      ? `That proves nothing: it needs more than ${listSome(carried, 3)}. Carry the other new files too.`
      : "That proves nothing: take new test files and scripts along with --carry GLOB.";
  // Listed first, so that nothing which the command itself writes counts as part of the change.
  const changed = (await change.files()).flatMap(pathsOf);
  if (!(await trial.passesHere())) return;

  // The copy has no ignored files: build output among them holds the change, and would pass for the old code.
  const runInCopy = (files: string[], place: string): Promise<Outcome> =>
    withScratchCopy(cwd, { commit }, async (copy) => {
      await copy.mirror(files);
      const env = copy.environment(options.env ?? process.env);
      return execute(trial.command, { ...options, cwd: copy.cwd, env }).catch((error: unknown) => {
        if (!(error instanceof CannotGrade)) throw error;
        throw new CannotGrade(
          error.code,
          `${place}, ${error.message}`,
          error.code === "TIMEOUT" ? error.advice : notStarted,
        );
      });
    });

  const before = await runInCopy(carried, `at ${ref}`);
  trial.record(before, { where: "before", commit });
  trial.report("VACUOUS", vacuous(trial.command, before, ref));
  if (before.exitCode === 0) return;
  const reason = whyNotStarted(before);
  if (reason !== undefined) {
    throw new CannotGrade("NOT_STARTED", `at ${ref}, ${quote(trial.command)} could not start: ${reason}`, notStarted);
  }

  // A copy lacks .git and ignored files. If it fails with the whole change in it too, the copy is the cause.
  const control = await runInCopy([...changed, ...carried], "in a copy that has the change");
  trial.record(control, { where: "control", commit });
  if (control.exitCode === 0) {
    if (!leavesTestsOut(before.output, control.output)) return;
    const { exitCode } = await runInCopy(
      [...changed.filter(isAboutTests), ...carried],
      `at ${ref}, with today's tests`,
    );
    const message = `${quote(trial.command)} fails at ${ref}, but passes on that code too once it has the change's tests and their settings, which leave a test out.`;
    return trial.report("VACUOUS", exitCode === 0 ? [message] : []);
  }
  const lastWords = truncate(oneLine(control.output.trimEnd().split("\n").slice(-3).join("\n")), 300);
  throw new CannotGrade(
    "INCONCLUSIVE",
    `${quote(trial.command)} fails in a copy of ${ref} even with the whole change in it${lastWords && ` (${lastWords})`}`,
    carried.length > 0
      ? `A copy has no .git, and of the ignored files only ${listSome(carried, 3)}. Let the command build what else it needs, or carry that too.`
      : "A copy has no .git and no ignored files: let the command build what it needs, or name a file with --carry PATH.",
  );
}
