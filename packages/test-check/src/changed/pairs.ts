// Finds each old test's successor: by its name, and then by its code.
import { memoize } from "@jig/core/internal";
import { groupBy } from "../group-by.ts";
import type { DeclaredTest } from "../reading/test-file.ts";
import { codeOf, holdsAssertionsOf, inputsOf, likeness, repeatsAssertionsOf, titleLikeness } from "./likeness.ts";
import type { TestChange } from "./test-change.ts";

export interface Pairing {
  /** Each test of the changed files at the base. Undefined for one that is gone. */
  successors: Map<DeclaredTest, DeclaredTest | undefined>;
  /** Those that follow no old test. */
  added: DeclaredTest[];
  /** Every test that is new, or whose code changed. */
  changed: DeclaredTest[];
}

/** The share of the inputs that only the old test tried which the other tries too. */
type InputsKept = (old: DeclaredTest, other: DeclaredTest) => number;

/** Tests with equal keys are paired, by the surest key first. `file` is the test's file on the branch. */
const KEYS: ((test: DeclaredTest, file: string | undefined) => string)[] = [
  (test, file) => `${file} ${test.name} ${codeOf(test)}`,
  (test, file) => `${file} ${test.name}`,
  (test) => codeOf(test),
  (test) => test.name,
  // Titles that are made at run time may be worded anew, for the same table of cases.
  ({ titles }, file) => `${file} ${titles.map((title) => (typeof title === "string" ? title : "…"))}`,
];

/** Beyond this many pairs only equal keys are matched, since comparing all would take minutes. */
const MOST_COMPARISONS = 250_000;

export async function pairTests(change: TestChange): Promise<Pairing> {
  const old: DeclaredTest[] = [];
  const unclaimed = new Set<DeclaredTest>();
  for (const { before, after } of change.testFiles()) {
    for (const test of (await change.tests("base", before)).tests) old.push(test);
    for (const test of (await change.tests("branch", after)).tests) unclaimed.add(test);
  }
  const successors: Pairing["successors"] = new Map(old.map((test) => [test, undefined]));
  const unpaired = (): DeclaredTest[] => old.filter((test) => successors.get(test) === undefined);
  const comparableWith = (others: number): DeclaredTest[] =>
    unpaired().length * others <= MOST_COMPARISONS ? unpaired() : [];
  const claim = (test: DeclaredTest, successor: DeclaredTest | undefined): void => {
    if (successor && !successors.get(test) && unclaimed.delete(successor)) successors.set(test, successor);
  };

  for (const keyOf of KEYS) {
    const waiting = groupBy(unclaimed, (test) => keyOf(test, test.file));
    for (const test of unpaired()) claim(test, waiting.get(keyOf(test, change.pathToday(test.file)))?.shift());
  }
  const inputsKept = inputsKeptAmong(old);
  const candidates = comparableWith(unclaimed.size).flatMap((test) =>
    [...unclaimed].map((other) => ({ test, other, score: scoreOf(test, other, inputsKept) })),
  );
  for (const { test, other } of candidates.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score))
    claim(test, other);

  const edited = [...successors].flatMap(([test, now]) => (now && codeOf(now) !== codeOf(test) ? [now] : []));
  const changed = [...unclaimed, ...edited];
  for (const test of comparableWith(changed.length)) {
    const merged = changed.find((other) => holdsAssertionsOf(other, test));
    successors.set(test, merged ?? changed.find((other) => inputsKept(test, other) === 1));
  }
  return { successors, added: [...unclaimed], changed };
}

/**
 * 0 where one test cannot be the other's successor. The tests of one file are often alike, so like code is not enough: a
 * new feature's test would pass for the successor of one that was deleted.
 */
function scoreOf(test: DeclaredTest, other: DeclaredTest, inputsKept: InputsKept): number {
  const [code, title] = [likeness(test, other), titleLikeness(test, other)];
  const hasLikeTitle = title >= 0.5 || (title >= 0.3 && repeatsAssertionsOf(other, test));
  const isSameCase = code >= 0.9 || hasLikeTitle || inputsKept(test, other) >= 0.5;
  const score = code + 0.3 * title;
  return isSameCase && score >= 0.6 ? score : 0;
}

function inputsKeptAmong(old: DeclaredTest[]): InputsKept {
  const uses = memoize(() =>
    groupBy(
      old.flatMap((test) => [...inputsOf(test)]),
      String,
    ),
  );
  return (test, other) => {
    const own = [...inputsOf(test)].filter((input) => uses().get(input)?.length === 1);
    return own.filter((input) => inputsOf(other).has(input)).length / (own.length || 1);
  };
}
