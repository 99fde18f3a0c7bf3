// A survivor means nothing unless the tests load the copy that it was laid over.
import { isWithin } from "../../projects/tree.ts";
import { ON_BRANCH, type Trial } from "../../prove/trial.ts";
import { dialectOf } from "../../reading/dialects/index.ts";
import { withStatus } from "../../run/verdict.ts";
import type { Mutant } from "../plan/mutant.ts";

/** The tests turned out to load a build, which the runs so far did not make. */
export class BuildNeeded extends Error {}

/** The survivors in code that no project's tests load from the copy. */
export async function findUnloaded(survivors: readonly Mutant[], trials: readonly Trial[]): Promise<Set<Mutant>> {
  const { builds } = await (trials[0] as Trial).stage();
  const buildsBefore = builds.size;
  let unloaded = [...survivors];
  for (const trial of trials) {
    const folders = trial.project.ecosystem ? await trial.proveCopy() : await askCommand(trial, survivors);
    unloaded = unloaded.filter(({ code }) => folders.some((folder) => isWithin(folder, code.file)));
    if (unloaded.length === 0) break;
  }
  if (builds.size > buildsBefore) throw new BuildNeeded();
  return new Set(unloaded);
}

/** An unknown runner must at least fail when the mutated files cannot be loaded. */
async function askCommand(trial: Trial, survivors: readonly Mutant[]): Promise<string[]> {
  const files = survivors.map(({ code }) => code.file);
  const edits = new Map(
    files.map((file) => [file, (text: string) => text + (dialectOf(file)?.poison ?? "\njig-canary\n")]),
  );
  const { results } = await trial.run(ON_BRANCH, { edits, mustCompile: true });
  return withStatus(results, "passed").length > 0 ? ["."] : [];
}
