import { listSome, oneLine, plural, truncate } from "@jig/core/internal";
import { findWeakening } from "../changed/assertions.ts";
import type { TestChange } from "../changed/test-change.ts";
import { groupBy } from "../group-by.ts";
import type { Assertion } from "../reading/test-file.ts";
import { finding, type TestFinding } from "../report.ts";
import { idOf } from "../run/suite.ts";
import type { Fate } from "./fates.ts";
import type { Lineage } from "./successors.ts";

/** The broken tests that one finding is about. */
type Group = [Lineage, ...Lineage[]];

interface Wording {
  /** One finding is made for each test, with all its cases, or for each file. */
  per: "test" | "file";
  describe: (group: Group, details: Partial<TestFinding>) => TestFinding;
}

const WORDINGS: Partial<Record<Fate, Wording>> = {
  silenced: {
    per: "test",
    describe: ([one], details) =>
      finding(
        "TEST_SILENCED",
        `${nameOf(one)} passed on the base, fails on the new code, and ${one.silenced}.\n${failureOf(one)}`.trimEnd(),
        {
          ...details,
          fix: "let the test run, and fix the code. If the test is wrong, stop and say so",
        },
      ),
  },
  dropped: {
    per: "file",
    describe(group, details) {
      const now = group[0].results.length === 0 ? "No test replaces it" : "Its replacement passes on the old code too";
      const fix = "restore the behaviour and its test. If you removed it on purpose, say so and let the user decide";
      return finding("BEHAVIOUR_DROPPED", `${whatBroke(group)}. ${now}.`, { ...details, fix });
    },
  },
  setup: {
    per: "file",
    describe: (group, { file, line, test }) =>
      finding("SETUP_CHANGED", `${whatBroke(group)}. With the new set-up, the same assertions pass.`, {
        file,
        line,
        test,
      }),
  },
  expectation: {
    per: "test",
    describe: ([one], details) =>
      finding("EXPECTATION_CHANGED", `${nameOf(one)} now expects behaviour that the old code lacks.`, details),
  },
};

export function describeFates(fates: Map<Lineage, Fate>, change: TestChange): TestFinding[] {
  return [...groupBy(fates.keys(), (lineage) => fates.get(lineage) ?? "none")].flatMap(([fate, lineages]) => {
    const wording = WORDINGS[fate];
    if (wording === undefined) return [];
    const groups = groupBy(lineages, (one) => (wording.per === "file" ? one.failure.file : (one.old ?? one)));
    return ([...groups.values()] as Group[]).map((group) => wording.describe(group, detailsOf(group[0], change)));
  });
}

function detailsOf(lineage: Lineage, change: TestChange): Partial<TestFinding> {
  const { failure, old, now } = lineage;
  const [before, after] = assertionsToShow(lineage);
  const { file = change.pathToday(failure.file) ?? failure.file, line } = after ?? now ?? {};
  return { file, line, test: idOf(failure), old: (before ?? old)?.text, new: after?.text };
}

/** The old assertion that failed, or else one that changed, and what stands in its place. */
function assertionsToShow({ failure: { line = 0 }, old, comparison }: Lineage): (Assertion | undefined)[] {
  const failed = old?.assertions.find((one) => one.line <= line && line <= one.endLine);
  const { lost = [], gained = [] } = comparison ?? {};
  const weakening = comparison && findWeakening(comparison);
  const index = lost.findIndex((one) => one === failed);
  if (weakening && (index < 0 || weakening.old === failed)) return [weakening.old, weakening.now];
  return [lost[index] ?? lost[0] ?? failed, gained[index] ?? gained[0]];
}

function whatBroke(group: Group): string {
  const [first] = group;
  const names =
    group.length === 1 ? nameOf(first) : `${plural(group.length, "test")} (${listSome(group.map(nameOf), 3)})`;
  return `${names} passed on the base and ${group.length === 1 ? "fails" : "fail"} on the new code${why(first)}`;
}

function nameOf({ failure }: Lineage): string {
  return failure.titles.length > 0 ? `"${idOf(failure).slice(failure.file.length + 2)}"` : "The suite";
}

function why(lineage: Lineage): string {
  return failureOf(lineage) && ` (${failureOf(lineage)})`;
}

function failureOf({ failure: { message = "" } }: Lineage): string {
  return truncate(oneLine(message.replace(/^ *\^+$/gm, "")), 160);
}
