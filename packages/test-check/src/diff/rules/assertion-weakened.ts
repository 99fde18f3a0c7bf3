import { compareAssertions, findWeakening, withHelpers, type Comparison } from "../../changed/assertions.ts";
import { shown, type Unit } from "../../reading/test-file.ts";
import { finding, selectorOf, type TestFinding } from "../../report.ts";
import { bothWithHelpers, compareTests, type Rule, type Survey } from "../rule.ts";

const SNAPSHOT = /\.(snap|ambr|golden|snapshot)$/;

export const assertionWeakened: Rule = async (survey) => {
  const { successors, helpers, change } = survey;
  const findings: TestFinding[] = [];
  const changed = new Set(survey.changed);
  for (const [old, now] of successors) {
    if (now && changed.has(now))
      findings.push(...describe(now, compareTests(...bothWithHelpers(old, now, survey), survey), true));
  }
  for (const old of helpers.base.filter(({ assertions }) => assertions.length > 0)) {
    const namesakes = helpers.branch.filter(
      ({ name, file }) => name === old.name && file === change.pathToday(old.file),
    );
    const [now] = namesakes;
    if (!now || namesakes.some(({ tokens }) => String(tokens) === String(old.tokens))) continue;
    findings.push(
      ...describe(now, compareAssertions(withHelpers(old, helpers.base), withHelpers(now, helpers.branch)), false),
    );
  }
  // A helper's assertion is reported once, however many tests use it.
  const distinct = new Map(findings.map((one) => [`${one.file}:${one.line} ${one.old}`, one]));
  return [...distinct.values(), ...(await rewrittenSnapshots(survey))];
};

function describe(unit: Unit, comparison: Comparison, isTest: boolean): TestFinding[] {
  const isSnapshot = ({ tokens }: { tokens: string[] }): boolean =>
    tokens.some((token) => /InlineSnapshot$|_snapshot$/.test(token));
  const [old, now] = [comparison.lost.find(isSnapshot), comparison.gained.find(isSnapshot)];
  const weakening = findWeakening(comparison) ?? (old && now && { how: "rewrites a snapshot", old, now });
  if (!weakening) return [];
  const { file, line } = weakening.now ?? unit;
  const details = {
    file,
    line,
    test: isTest ? selectorOf(unit) : undefined,
    old: weakening.old.text,
    new: weakening.now?.text,
  };
  return [
    finding(
      "ASSERTION_WEAKENED",
      `${isTest ? `"${unit.name}"` : `The helper ${unit.name}`} ${weakening.how}.`,
      details,
    ),
  ];
}

/** A snapshot file that only gains lines holds new tests' snapshots. */
async function rewrittenSnapshots({ change }: Survey): Promise<TestFinding[]> {
  const findings: TestFinding[] = [];
  for (const { before, after } of change.files) {
    if (!before || !after || !SNAPSHOT.test(after)) continue;
    const [old, now] = [
      (await change.text("base", before)).split("\n"),
      (await change.text("branch", after)).split("\n"),
    ];
    const [known, present] = [new Set(old), new Set(now)];
    const [lost, at] = [old.find((line) => !present.has(line)), now.findIndex((line) => !known.has(line))];
    if (lost === undefined || at < 0) continue;
    const [oldText, newText] = [lost, now[at] ?? ""].map(shown);
    findings.push(
      finding("ASSERTION_WEAKENED", "A snapshot was rewritten.", {
        file: after,
        line: at + 1,
        old: oldText,
        new: newText,
      }),
    );
  }
  return findings;
}
