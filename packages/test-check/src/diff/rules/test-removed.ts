import { listSome, plural } from "@jig/core/internal";
import { withHelpers } from "../../changed/assertions.ts";
import { likeness } from "../../changed/likeness.ts";
import { removedNameIn } from "../../changed/removed.ts";
import { isTestFile } from "../../changed/roles.ts";
import type { DeclaredTest, Unit } from "../../reading/test-file.ts";
import { finding, selectorOf } from "../../report.ts";
import type { Rule, Survey } from "../rule.ts";

/** One finding for each file and fate. */
export const testRemoved: Rule = async (survey) => {
  const groups = new Map<string, { fate: string; isExplained: boolean; tests: DeclaredTest[]; now?: Unit }>();
  for (const [old, successor] of survey.successors) {
    const now = findOutOfReach(old, survey);
    if ((successor && !now) || old.skips.some(({ condition }) => condition === undefined)) continue;
    const name = now ? undefined : removedNameIn(withHelpers(old, survey.helpers.base), await survey.removedNames());
    const fate = now ? "put out of the runner's reach" : name ? "removed with the code under test" : "removed";
    const key = `${old.file} ${fate}`;
    groups.set(key, {
      fate,
      isExplained: name !== undefined,
      now,
      ...groups.get(key),
      tests: [...(groups.get(key)?.tests ?? []), old],
    });
  }
  return [...groups.values()].map(({ fate, isExplained, tests, now }) => {
    const [first] = tests as [DeclaredTest];
    const names = listSome(
      tests.map(({ name }) => `"${name}"`),
      3,
    );
    const place = now
      ? { file: now.file, line: now.line }
      : { file: survey.change.pathToday(first.file) ?? first.file };
    const details = { ...place, test: selectorOf(first), old: first.text, new: now?.text };
    return finding("TEST_REMOVED", `${plural(tests.length, "test")} ${fate}: ${names}.`, {
      ...details,
      severity: isExplained ? "advisory" : "warning",
    });
  });
};

/** What is left of a test that no runner will find: it is in a file of another kind, or no longer has a test's name. */
export function findOutOfReach(old: DeclaredTest, { successors, helpers }: Survey): Unit | undefined {
  const successor = successors.get(old);
  if (successor)
    return isTestFile(old.file) && !isTestFile(successor.file) && !successor.file.endsWith(".rs")
      ? successor
      : undefined;
  const known = new Set(helpers.base.map(({ name }) => name));
  return helpers.branch.find((helper) => !known.has(helper.name) && likeness(old, helper) > 0.8);
}
