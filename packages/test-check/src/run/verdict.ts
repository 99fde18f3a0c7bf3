import { plural, printable, truncate, type Ungraded } from "@jig/core/internal";
import type { Project } from "../projects/discover.ts";
import { finding, type ProjectResult, type TestFinding } from "../report.ts";
import type { TestResult } from "../runners/runner.ts";
import { idOf, type Suite } from "./suite.ts";

export function withStatus(results: readonly TestResult[], wanted: TestResult["status"]): TestResult[] {
  return results.filter(({ status }) => status === wanted);
}

/** Of several tests with one name, the worst result counts: a failure, and then a pass. */
export function worstById(results: readonly TestResult[]): Map<string, TestResult> {
  const worstLast = (["skipped", "passed", "failed"] as const).flatMap((status) => withStatus(results, status));
  return new Map(worstLast.map((result) => [idOf(result), result]));
}

export function statusesById(results: readonly TestResult[]): Map<string, TestResult["status"]> {
  return new Map([...worstById(results)].map(([id, { status }]) => [id, status]));
}

export function countResults({ path, runner }: Project, results: readonly TestResult[]): ProjectResult {
  const count = (status: TestResult["status"]): number => withStatus(results, status).length;
  return { path, runner: runner.name, passed: count("passed"), failed: count("failed"), skipped: count("skipped") };
}

export function describeFailure(
  result: TestResult,
  code: "TEST_FAILED" | "FAILED_BEFORE" | "TEST_FLAKY" = "TEST_FAILED",
): TestFinding {
  const { file, line, titles, kind, message = "" } = result;
  const name =
    titles.length > 0 ? `"${idOf(result).slice(file.length + 2)}"` : kind === "load" ? "This file" : "The run";
  const what = {
    TEST_FAILED: kind === "load" ? "could not be loaded" : "failed",
    FAILED_BEFORE: "fails here, and on the base too",
    TEST_FLAKY: "failed and then passed, so it proves nothing",
  }[code];
  const said = truncate(
    printable(message)
      .trim()
      .replace(/\n\s*\n/g, "\n")
      .split("\n")
      .slice(0, 12)
      .join("\n"),
    1000,
  );
  return finding(code, `${name} ${what}${said ? `: ${said}` : "."}`, {
    file: kind === "command" ? undefined : file,
    line,
    test: idOf(result),
  });
}

/** Why a run in which no test passed, and none failed for a fault of this change, is no verdict. */
export function whyNoneRan(
  { path, runner }: Project,
  { results, ending, exitCode }: Suite,
  selector?: string,
): Ungraded {
  const where = path === "." ? "" : `in ${path}, `;
  const [skipped, failed] = [withStatus(results, "skipped").length, withStatus(results, "failed").length];
  const none = (cause: string, advice: string): Ungraded => ({ code: "NO_TESTS_RAN", cause: where + cause, advice });
  if (failed > 0)
    return none("no test passes, here or on the base", "Install the project's dependencies, and run `test-check run`.");
  if (skipped > 0) return none(`no test ran: ${plural(skipped, "was", "were")} skipped`, "Let one run.");
  if (selector !== undefined && [0, 1, 4, 5].includes(exitCode ?? -1))
    return none(`no test matches ${selector}`, "A selector is path::name.");
  return none(
    `no test ran: ${runner.name} ${ending}`,
    "Check the test script, and that the project's dependencies are installed.",
  );
}
