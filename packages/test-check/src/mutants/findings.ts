import { compareText } from "@jig/core/internal";
import { finding, type MutantCode, type MutantCounts, type TestFinding } from "../report.ts";
import type { Judged } from "./judge/hunt.ts";

export function countMutants(judged: readonly Judged[]): MutantCounts {
  const counts = { noticed: 0, unnoticed: 0, unviable: 0, timedOut: 0, flaky: 0, left: 0, recalled: 0 };
  for (const { verdict, isRecalled } of judged) {
    counts[verdict]++;
    if (isRecalled) counts.recalled++;
  }
  return counts;
}

/** One finding a line, in the order of the files. */
export function describeSurvivors(judged: readonly Judged[], failOn: readonly MutantCode[]): TestFinding[] {
  const findings = judged.filter(({ verdict }) => verdict === "unnoticed").map((one) => describe(one, failOn));
  const errorsLast = findings.toSorted((a, b) => Number(a.severity === "error") - Number(b.severity === "error"));
  return [...new Map(errorsLast.map((one) => [`${one.file}:${one.line}`, one])).values()].sort(
    (a, b) => compareText(a.file ?? "", b.file ?? "") || (a.line ?? 0) - (b.line ?? 0),
  );
}

function describe(
  { mutant: { kind, code, line, deed, shown }, testFile }: Judged,
  failOn: readonly MutantCode[],
): TestFinding {
  const name = kind === "piece" ? "UNNOTICED" : "UNTESTED";
  const add = `Add a test that fails in that case${testFile === undefined ? "" : `, for example in ${testFile}`}`;
  return finding(name, `No test fails when ${deed}${kind === "piece" ? ": it is untested, or a pure refactor" : ""}.`, {
    severity: failOn.includes(name) ? "error" : "warning",
    file: code.file,
    line,
    old: shown.instead,
    new: shown.now,
    fix: `${add}${kind === "piece" ? "; a refactor needs none" : ""}. To see it, make that edit and run \`test-check run\`.`,
  });
}
