// A test can keep every assertion and still be unable to fail: a hook may forgive it, or `expect` may have been replaced.
// No reading finds all such tricks, so one assertion is made false, and the test must then fail.
import type { Patch } from "../reading/dialect.ts";
import type { Assertion } from "../reading/test-file.ts";
import { idOf } from "../run/suite.ts";
import { statusesById } from "../run/verdict.ts";
import { applyPatches } from "./blend.ts";
import type { Lineage } from "./successors.ts";
import { ON_BRANCH, type Trial } from "./trial.ts";

/** Those of the successors that pass with an assertion that is false. */
export async function findUnableToFail(trial: Trial, lineages: Lineage[]): Promise<Set<Lineage>> {
  const targets = new Map(
    lineages.flatMap((lineage) => {
      const assertion = chooseAssertion(lineage);
      return assertion?.sabotage ? [[lineage, { file: assertion.file, patch: assertion.sabotage }] as const] : [];
    }),
  );
  if (targets.size === 0) return new Set();
  const patchesIn = (path: string): Patch[] => [
    ...new Set([...targets.values()].filter(({ file }) => file === path).map(({ patch }) => patch)),
  ];
  const edits = new Map(
    [...targets.values()].map(({ file }) => [file, (text: string) => applyPatches(text, patchesIn(file))]),
  );
  // Another file of the same process may be what disarms it.
  const files = trial.project.runner.unitOf
    ? [...new Set([...targets.keys()].flatMap(({ results }) => results.map(({ file }) => file)))]
    : undefined;
  const statuses = statusesById((await trial.run(ON_BRANCH, { files, edits })).results);
  return new Set(
    [...targets.keys()].filter(({ results }) => results.every((one) => statuses.get(idOf(one)) === "passed")),
  );
}

/** The twin of the assertion that the old test failed at, or else of the first that it was sure to reach. */
function chooseAssertion({ failure, old, comparison }: Lineage): Assertion | undefined {
  const pairs = [...(comparison?.kept ?? [])].filter(([, now]) => now.sabotage);
  const { line = 0 } = failure;
  const failed = pairs.find(([then]) => then.file === failure.file && then.line <= line && line <= then.endLine);
  // A test's own function is one level of nesting.
  const isSure = ({ obstacles }: Assertion): boolean =>
    obstacles.length <= 1 && obstacles.every(({ kind }) => kind === "nesting");
  const sure = pairs.find(([then]) => isSure(then) && old?.assertions.includes(then));
  // One under a condition, such as in a handler of errors, may rightly not be reached once the test passes.
  return (failed?.[0].obstacles.every(({ kind }) => kind === "nesting") ? failed : sure)?.[1];
}
