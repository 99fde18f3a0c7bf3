import { delimiter } from "node:path";
import { CannotGrade, isDirectory, oneLine, truncate } from "@jig/core/internal";
import { maskSecrets } from "@jig/core/secrets";
import { ECOSYSTEMS } from "../ecosystems/index.ts";
import { eslintFindings, eslintReport, lintedFiles } from "../linters/eslint-report.ts";
import { ruffFindings, ruffReport } from "../linters/ruff.ts";
import type { ToolFinding } from "../report.ts";
import type { Job } from "../run/job.ts";
import { jsonValues } from "../run/json-values.ts";
import { pathsUpward } from "../projects/upward.ts";
import { NODE_BINS, PYTHON_BINS, throughPath } from "../run/launchers.ts";
import { agreeingWithExit, reasonIn, type Ran } from "../run/output.ts";
import type { Analysis, Linter } from "../table.ts";
import { OPAQUE_FAILURE, OVERRIDE_FILE } from "./read.ts";
import { sarifFindings, sarifReport } from "./sarif.ts";
import { stepsIn, type Step } from "./steps.ts";
import { commandsIn, mentions, nameOf } from "./words.ts";

const FIX = `Fix the command in ${OVERRIDE_FILE}.`;

/** The shell's own complaint, which a pipe or a `;` would hide from the exit code; then those of npm, uv and pipx. */
const NOT_STARTED =
  /^\S*sh: ((line )?\d+: )?.+: (command )?not found$|^npm (error|ERR!) (code E(?!LIFECYCLE)|Missing script|could not determine|npx canceled)|^[^\w\n]*(error: Failed to (spawn|fetch)|No solution found when resolving)|^\S+: No module named \S+$/m;

/** A line of `.jig/lint-command` as a linter. The shell runs it as written, and its exit code decides. */
export function overrideLinter(line: string): Linter {
  const commands = commandsIn(line);
  const name = nameOf(commands);
  const crashCodes = lintersIn(commands).flatMap((linter) => linter.crashCodes);
  return {
    tool: { name, launchers: [() => throughPath("sh", name, "shell", [])], install: "Put a POSIX `sh` on PATH." },
    crashCodes,
    async analyze(job) {
      const syntax = await job.run(["-n", "-c", "--", line], "any");
      if (syntax.code !== 0)
        throw new CannotGrade("BAD_OVERRIDE", `${OVERRIDE_FILE} is not valid shell: ${reasonIn(syntax)}`, FIX);
      const ran = await job.run(["-c", "--", line], "any", { PATH: pathFor(job) });
      refuseBroken(ran, crashCodes);
      return interpret(ran, stepsIn(line));
    },
  };
}

function lintersIn(commands: string[][]): Linter[] {
  const known = ECOSYSTEMS.flatMap(({ linters, defaultLinter }) => [...linters, defaultLinter]);
  return known.filter(({ tool }) => mentions(commands, tool.name));
}

/** The project's own tools come first, as they do in a package script. */
function pathFor({ root, copyOf }: Job): string {
  const own = pathsUpward(copyOf ?? root, [...NODE_BINS, ...PYTHON_BINS]).filter(isDirectory);
  return [...own, process.env.PATH].join(delimiter);
}

function refuseBroken(ran: Ran, crashCodes: number[]): void {
  const complaint = NOT_STARTED.exec(ran.stderr);
  if (complaint || ran.code === 126 || ran.code === 127) {
    const reason = reasonIn({ ...ran, stderr: ran.stderr.slice(complaint?.index) });
    throw new CannotGrade(
      "LINTER_NOT_STARTED",
      `${OVERRIDE_FILE} did not start: ${reason}`,
      `Install the program, or fix ${OVERRIDE_FILE}.`,
    );
  }
  // The shell reports a child's death by a signal as 128 and the signal's number.
  const isSignal = ran.code > 128 && ran.code < 160;
  if (isSignal || crashCodes.includes(ran.code)) {
    const ending = isSignal ? `was ended by signal ${ran.code - 128}` : `exited ${ran.code}`;
    throw new CannotGrade(
      "LINTER_BROKE",
      `${ran.label} ${ending}: ${reasonIn(ran)}`,
      `Check the linter's settings and ${OVERRIDE_FILE}.`,
    );
  }
}

function interpret(ran: Ran, steps: Step[]): Analysis {
  const values = jsonValues(ran.stdout);
  const reports = values.map(findingsIn).filter((report) => report !== undefined);
  const findings = reports.flat();
  const isAllRead = reports.length >= steps.length;
  const checked = { commands: 1 };
  if (ran.code === 0) {
    if (steps.length <= 1 && sawNoFile(ran, values)) return { findings: [], checked: { commands: 0 } };
    // The command says that these do not fail the check, but they are not "clean" either.
    const waived = findings.map((finding): ToolFinding => ({ ...finding, severity: "warning" }));
    return { findings: [...waived, ...(isAllRead ? [] : lostStatuses(steps, reports.length))], checked };
  }
  if (findings.length > 0) {
    const isComplete = isAllRead && !steps.some(({ mayRepeat }) => mayRepeat);
    const cutShort = isComplete ? undefined : "failed, so another command of the line may have failed too, or not run";
    return { findings: agreeingWithExit(ran, findings), checked, cutShort };
  }
  const output = (values.length > 0 ? "" : ran.stdout.trim()) || ran.stderr.trim();
  const last = truncate(oneLine(maskSecrets(output.slice(-30_000)).slice(-2000).split("\n").slice(-3).join("\n")), 300);
  return {
    findings: [{ code: OPAQUE_FAILURE, severity: "error", message: `exited ${ran.code}${last && `: ${last}`}` }],
    checked,
  };
}

/** A line that drops its linters' statuses exits 0 whatever they found, so with no report to read it shows nothing. */
function lostStatuses(steps: Step[], reports: number): ToolFinding[] {
  const wordsWhere = (wanted: boolean): string[][] =>
    steps.filter(({ isLost }) => isLost === wanted).map(({ words }) => words);
  const [lost, kept] = [wordsWhere(true), wordsWhere(false)];
  const advice = "Join linters with &&, and leave out `|| true`, `; echo` and pipes.";
  if (kept.length === 0 && reports === 0) {
    const cause = `${OVERRIDE_FILE} cannot fail: it drops the exit code of ${nameOf(lost)}`;
    throw new CannotGrade("BAD_OVERRIDE", cause, advice);
  }
  return lintersIn(lost)
    .filter(({ tool }) => !mentions(kept, tool.name))
    .map(({ tool }) => ({
      code: "LOST_EXIT_CODE",
      severity: "warning",
      message: `The exit code of ${tool.name} is dropped. ${advice}`,
      file: OVERRIDE_FILE,
    }));
}

/** Where ruff or ESLint says so. Of any other tool we cannot know. */
function sawNoFile({ stderr }: Ran, [report]: unknown[]): boolean {
  const { data: listed = [] } = eslintReport.safeParse(report);
  return /No Python files found/.test(stderr) || (listed.length > 0 && lintedFiles(listed).length === 0);
}

/** Undefined for a value that is no report. */
function findingsIn(value: unknown): ToolFinding[] | undefined {
  const ruff = ruffReport.safeParse(value);
  if (ruff.success) return ruffFindings(ruff.data);
  const eslint = eslintReport.safeParse(value);
  if (eslint.success) return eslintFindings(lintedFiles(eslint.data));
  const sarif = sarifReport.safeParse(value);
  return sarif.success ? sarifFindings(sarif.data) : undefined;
}
