import { listSome, truncate } from "@jig/core/internal";
import { combine, notChecked, result, type FileResult, type Marked } from "../scan/result.ts";
import { parseShell } from "../shell/syntax.ts";
import type { SourceFile } from "../sources/source.ts";
import { actionNamed } from "./checkers.ts";
import { asVariables } from "./expressions.ts";
import { findChecks, type Check } from "./find-checks.ts";
import { lintScript, markOf, severityOf } from "./lint-script.ts";
import type { CiStep, Excuse } from "./step.ts";

/** Lints those steps of a file that run a test or a linter. */
export function lintSteps(steps: CiStep[], source: SourceFile): FileResult {
  const read = steps.map((step) => lintStep(step, source));
  const own = combine(read.map(({ found }) => found));
  // Through an anchor or a template, several jobs share one line. It needs mending only once.
  const seen = new Set<string>();
  const findings = own.findings.filter(({ finding, marks }) => {
    const key = `${finding.line} ${marks[0]?.exact}`;
    return !seen.has(key) && seen.add(key);
  });
  return { ...own, findings: [...findings, ...excused(read, source.file)] };
}

interface Linted {
  step: CiStep;
  checks: Check[];
  found: FileResult;
}

function lintStep(step: CiStep, source: SourceFile): Linted {
  const { shell, text, cwd, owner } = step;
  if (shell.kind === "action") {
    const action = actionNamed(text);
    const checks = action ? [{ ...action, text: action.name, offset: 0 }] : [];
    return { step, checks, found: result({ commands: checks.length }) };
  }
  const { shell: script, restore } = asVariables(text);
  const parsed = parseShell(script);
  const checks = findChecks(parsed, { cwd, packages: source.packages }).map((check) => ({
    ...check,
    text: restore(check.text),
  }));
  const [first] = checks;
  if (first === undefined && !step.isNamedAsCheck) return { step, checks, found: result() };
  const skip = (reason: string): FileResult =>
    notChecked(source.file, step.lineOf(first?.offset ?? 0), `${owner} ${reason}`);
  if (shell.kind === "other") return { step, checks, found: skip(`runs in ${shell.name}, which is no POSIX shell`) };
  if (parsed.error !== undefined) return { step, checks, found: skip(`is not valid shell: ${parsed.error}`) };
  const findings = lintScript({ step, parsed, options: shell, checks, restore }, source);
  return { step, checks, found: findings ? result({ commands: 1, findings }) : skip("is too large to follow") };
}

/** One finding for each `continue-on-error` and its like, which names the checks that it covers. */
function excused(steps: Linted[], file: string): Marked[] {
  const byLine = new Map<number, { excuse: Excuse; covered: { check: Check; step: CiStep }[] }>();
  for (const { step, checks } of steps) {
    for (const excuse of checks.length > 0 ? step.excuses : []) {
      const entry = byLine.get(excuse.line) ?? { excuse, covered: [] };
      entry.covered.push(...checks.map((check) => ({ check, step })));
      byLine.set(excuse.line, entry);
    }
  }
  return [...byLine.values()].map(({ excuse: { text, line }, covered }): Marked => {
    const distinct = [...new Map(covered.map((one) => [one.check.text, one])).values()];
    const names = listSome(
      distinct.map(({ check }) => `\`${truncate(check.text, 80)}\``),
      3,
    );
    const severity = distinct.some(({ check }) => severityOf(check) === "error") ? "error" : "warning";
    const message = `In ${covered[0]?.step.owner}: with \`${text}\`, a failure of ${names} does not fail the run.`;
    return {
      finding: { code: "FORCED_EXIT", severity, message, file, line },
      marks: distinct.map(({ check, step }) => markOf(text, check, step)),
    };
  });
}
