import { TestChange } from "../changed/test-change.ts";
import { assemble, openChange, openPlace, type ChangeOptions } from "../place.ts";
import { isWithin } from "../projects/tree.ts";
import type { TestReport } from "../report.ts";
import { applyRules } from "./apply-rules.ts";
import { surveyChange } from "./rule.ts";

/** Compares the tests of the base and the branch by their syntax. It runs nothing. */
export async function diffTests(folder: string, options: ChangeOptions = {}): Promise<TestReport> {
  const place = await openPlace(folder, options);
  const { change, isExcluded } = await openChange(place, options);
  const survey = await surveyChange(await TestChange.open(change, isExcluded));
  const files = survey.change.files.filter(
    ({ role, before, after }) => role !== "prose" && isWithin(place.target, after ?? before ?? ""),
  );
  const checked = { files: files.length, tests: survey.successors.size + survey.added.length };
  return assemble(place, { ...(await applyRules(survey, place)), checked, change });
}
