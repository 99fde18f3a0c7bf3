import { CannotGrade, oneLine, printable, truncate } from "@jig/core/internal";
import type * as z from "zod/mini";
import type { ToolFinding } from "../report.ts";
import { jsonValues } from "./json-values.ts";

/** A tool's run that came to its own end. */
export interface Ran {
  label: string;
  code: number;
  stdout: string;
  stderr: string;
}

/** Banners, stack frames, rules and progress, which stand between a reader and the reason. */
const NOISE =
  /^(at |Oops!|ESLint: \d|ruff failed$|Node\.js v|node:|throw |\(node:\d+\)|\(Use `node|npm (warn|notice)|Traceback|Require stack|(Checking|Compiling|Download\w+|Updating|Locking|Adding|Blocking) |go: downloading|The `json` and|[^\p{L}]*$|.*━━)/u;

/** The tool's own reason for failing, in a line or two. */
export function reasonIn({ stdout, stderr }: Pick<Ran, "stdout" | "stderr">): string {
  const lines = printable((stderr.trim() || stdout).slice(0, 20_000))
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => !NOISE.test(line));
  // A crash of Node or Python shows source lines before it names the error.
  const named = lines.findIndex((line) => /^(\w*Error\b|error\b)/.test(line));
  const [first, ...rest] = lines.slice(Math.max(named, 0));
  // A chain of causes ends with the one that says what to mend.
  const second = /^cause:/im.test(lines.join("\n")) ? rest.at(-1) : rest[0];
  return truncate(oneLine([first, second].join("\n")), 300) || "it gave no reason";
}

export function broke(ran: Ran, what = `exited ${ran.code}`): CannotGrade {
  const advice = "Fix its settings or its installation, or name another command in .jig/lint-command.";
  return new CannotGrade("LINTER_BROKE", `${ran.label} ${what}: ${reasonIn(ran)}`, advice);
}

/** @internal The library's declarations must not need zod's. Every JSON value of this shape in a tool's output. */
export function valuesOf<T>(schema: z.ZodMiniType<T>, text: string): T[] {
  return jsonValues(text).flatMap((value) => {
    const parsed = schema.safeParse(value);
    return parsed.success ? [parsed.data] : [];
  });
}

/** @internal The tool's report. It comes last, after whatever a plugin or a settings file has printed. */
export function reportOf<T>(schema: z.ZodMiniType<T>, ran: Ran): T {
  const report = valuesOf(schema, ran.stdout).at(-1);
  if (report === undefined) throw broke(ran, `exited ${ran.code} with no report`);
  return report;
}

/** Holds findings to the exit code: a tool that fails on warnings has made them errors, and one that fails on nothing broke. */
export function agreeingWithExit(ran: Ran, findings: ToolFinding[]): ToolFinding[] {
  if (ran.code === 0 || findings.some(({ severity }) => severity === "error")) return findings;
  if (findings.length === 0) throw broke(ran, `exited ${ran.code} with no finding`);
  return findings.map((finding) => ({ ...finding, severity: "error" }));
}
