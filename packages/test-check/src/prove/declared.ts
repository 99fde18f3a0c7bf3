import { groupBy } from "../group-by.ts";
import type { DeclaredTest } from "../reading/test-file.ts";
import type { TestResult } from "../runners/runner.ts";

/** Each file's tests by their own title. Those with a pattern for one are under `undefined`. */
const indexes = new WeakMap<readonly DeclaredTest[], Map<string | undefined, DeclaredTest[]>>();

/** The declaration that a result comes from. One may give many results: cases, subtests, or those of a shared group. */
export function findDeclared(
  tests: readonly DeclaredTest[],
  { titles }: Pick<TestResult, "titles">,
): DeclaredTest | undefined {
  const index =
    indexes.get(tests) ?? groupBy(tests, ({ titles: own }) => own.slice(-1).find((title) => typeof title === "string"));
  indexes.set(tests, index);
  const keys = new Set([undefined, ...titles, ...titles.map(withoutParameters)]);
  const candidates = [...keys].flatMap((key) => index.get(key) ?? []);
  return candidates.filter((test) => fits(test, titles)).sort((a, b) => exactness(b) - exactness(a))[0];
}

/** Whether each of a test's titles is among a result's, in the same order. */
function fits(test: DeclaredTest, given: string[]): boolean {
  let next = 0;
  return test.titles.every((title) => {
    const matches = (one: string): boolean =>
      typeof title === "string" ? title === one || title === withoutParameters(one) : title.test(one);
    next = given.findIndex((one, index) => index >= next && matches(one)) + 1;
    return next > 0;
  });
}

function exactness({ titles }: DeclaredTest): number {
  return titles.length + titles.filter((title) => typeof title === "string").length;
}

/** pytest puts a case's parameters in brackets. */
function withoutParameters(title: string): string {
  return title.replace(/\[.*\]$/s, "");
}
