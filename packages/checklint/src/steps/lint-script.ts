import { CannotGrade, type Severity } from "@jig/core/internal";
import type { ShellOptions } from "../commands/shell-options.ts";
import { analyse, type Analysis } from "../flow/analyse.ts";
import type { Loss, Step } from "../flow/state.ts";
import type { LossRule } from "../rule.ts";
import { fallbackArm } from "../rules/fallback-arm.ts";
import { forcedExit } from "../rules/forced-exit.ts";
import { maskedFailure } from "../rules/masked-failure.ts";
import type { Mark, Marked } from "../scan/result.ts";
import type { Parsed } from "../shell/syntax.ts";
import type { SourceFile } from "../sources/source.ts";
import type { Checker } from "./checkers.ts";
import { checkerAt, type Check } from "./find-checks.ts";
import { lostChecks } from "./lost-checks.ts";
import type { CiStep } from "./step.ts";

const RULES = Object.entries<LossRule>({
  FALLBACK_ARM: fallbackArm,
  MASKED_FAILURE: maskedFailure,
  FORCED_EXIT: forcedExit,
});

const WRITES_REPORT = /sarif|json|checkstyle|code-?quality|code-?climate|junit|gitlab/i;
const FORMAT_FLAG = /\s(?:-f|-o|>|--(?:format|formatter|reporter|out(?:put)?[\w-]*|message-format))[ =]*(\S+)/g;
const ADMITS_NOTHING = /\b(no|not|none|nothing|skip\w*|todo)\b/i;

/** A step's text, ready for the shell. */
export interface Script {
  step: CiStep;
  parsed: Parsed;
  options: ShellOptions;
  checks: Check[];
  restore: (message: string) => string;
}

/** Undefined where the script has too many paths to follow. */
export function lintScript(script: Script, { file, packages }: SourceFile): Marked[] | undefined {
  const { step, parsed, options, restore } = script;
  const analysis = tryAnalysis(parsed, step.cwd, options);
  if (analysis === undefined) return undefined;
  if (step.handsOn) return [];
  const checkerOf = ({ node }: Step): Checker | undefined => checkerAt(node, { cwd: step.cwd, packages });
  const losses = lostChecks(analysis, checkerOf);
  // Each check is named once, at the first place that loses it.
  const firsts = losses.filter((loss, index) => losses.findIndex((other) => other.step === loss.step) === index);
  if (firsts.length === 0) return analysis.canFail ? [] : neverFails(script, analysis, file);

  return firsts.flatMap((loss) => {
    const { node, source } = loss.step;
    const own = source.text.slice(node.pos, node.end).trim();
    const offset = source === parsed ? node.pos : Math.max(0, parsed.text.indexOf(own));
    const check: Check = { kind: "test", name: own, ...checkerOf(loss.step), text: restore(own), offset };
    return RULES.flatMap(([code, rule]) =>
      rule({ analysis: { faults: [loss] } }).map((text): Marked => {
        const message = `In ${step.owner}: ${restore(text)}${adviceOn(loss, script)}`;
        const finding = { code, severity: severityOf(check), message, file, line: step.lineOf(offset) };
        // What follows a `;` or a new line is not the cause, and may change freely.
        return { finding, marks: [markOf(loss.by.startsWith(";") ? ";" : loss.kind, check, step)] };
      }),
    );
  });
}

/** A package script that the step calls is judged where it is written, so here it is not followed. */
function tryAnalysis(
  parsed: Parsed,
  cwd: string,
  { errexit = false, pipefail = false }: ShellOptions,
): Analysis | undefined {
  try {
    return analyse(parsed, cwd, () => undefined, { errexit, pipefail });
  } catch (error) {
    if (error instanceof CannotGrade) return undefined;
    throw error;
  }
}

function adviceOn({ kind, by, step }: Loss, { step: { pipeAdvice }, parsed }: Script): string {
  if (kind === "pipe") return pipeAdvice && step.source === parsed ? ` ${pipeAdvice}` : "";
  const isBeforeAnd = by.startsWith(";") && /^\s*&&/.test(step.source.text.slice(step.node.end));
  return isBeforeAnd ? " Even `set -e` does not stop at a command before `&&`." : "";
}

/** `exit 0` before the test, or `"test": "echo ok"`. A placeholder that owns up to it is only a warning. */
function neverFails({ step, checks: [check] }: Script, { subjects }: Analysis, file: string): Marked[] {
  const runsNothing = check === undefined && subjects.every(({ role }) => role !== "check");
  const severity = runsNothing && ADMITS_NOTHING.test(step.text) ? "warning" : "error";
  const message = `In ${step.owner}: it always exits 0, whatever the state of the work.`;
  const finding = { code: "TAUTOLOGY", severity, message, file, line: step.lineOf(check?.offset ?? 0) } as const;
  return [{ finding, marks: [markOf("constant", { name: severity, text: step.text }, step)] }];
}

/** A linter that writes a report for another program leaves the verdict to that one. */
export function severityOf({ kind, text }: Check): Severity {
  const isReport = [...text.matchAll(FORMAT_FLAG)].some(([, value = ""]) => WRITES_REPORT.test(value));
  return kind === "lint" && isReport ? "warning" : "error";
}

export function markOf(cause: string, check: Pick<Check, "name" | "text">, { owner, name }: CiStep): Mark {
  return { exact: `${cause} ${check.text.replace(/[\s\\]+/g, " ")}`, loose: `${cause} ${check.name} ${owner} ${name}` };
}
