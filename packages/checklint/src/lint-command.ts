import { resolve } from "node:path";
import { CannotGrade, isError, type Finding } from "@jig/core/internal";
import type { PackageFinder } from "./commands/package-json.ts";
import { repairs } from "./fix/repairs.ts";
import { analyse } from "./flow/analyse.ts";
import type { Rule } from "./rule.ts";
import { empty } from "./rules/empty.ts";
import { fallbackArm } from "./rules/fallback-arm.ts";
import { forcedExit } from "./rules/forced-exit.ts";
import { maskedFailure } from "./rules/masked-failure.ts";
import { metachar } from "./rules/metachar.ts";
import { syntax } from "./rules/syntax.ts";
import { tautology } from "./rules/tautology.ts";
import { weakCheck } from "./rules/weak-check.ts";
import { parseShell, unwrapped } from "./shell/syntax.ts";
import type { LintOptions } from "./types.ts";

const LENGTH_LIMIT = 32_768;
const NODE_LIMIT = 2000;

const SHAPE_RULES = Object.entries<Rule>({ METACHAR: metachar, SYNTAX: syntax });
const ALL_RULES = SHAPE_RULES.concat(
  Object.entries<Rule>({
    FALLBACK_ARM: fallbackArm,
    MASKED_FAILURE: maskedFailure,
    FORCED_EXIT: forcedExit,
    TAUTOLOGY: tautology,
    WEAK_CHECK: weakCheck,
  }),
);

export interface CommandOptions extends LintOptions {
  packages?: PackageFinder;
}

/** The findings of one command. A fix is offered only if the whole line is clean with it. */
export function lintCommand(command: string, options: CommandOptions): Finding[] {
  if (command.length > LENGTH_LIMIT) throw tooLarge(`is longer than ${LENGTH_LIMIT} characters`);
  const findings = applyRules(command, options);
  if (!findings.some(isError)) return findings;
  for (const fix of repairs(command)) {
    if (applyRules(fix, options).some(isError)) continue;
    return findings.map((finding) => (isError(finding) ? { ...finding, fix } : finding));
  }
  return findings;
}

function applyRules(
  command: string,
  { shell = false, strict = false, cwd = ".", packages }: CommandOptions,
): Finding[] {
  const line = parseShell(command);
  if (line.nodes.length > NODE_LIMIT) throw tooLarge(`has more than ${NODE_LIMIT} words and commands`);
  const nothing = empty(line);
  if (nothing.length > 0) return toFindings("EMPTY", nothing);
  // What a command in backticks would do without them is worth hearing in the same breath.
  const bare = unwrapped(command);
  const meant = bare === undefined ? line : parseShell(bare);
  const isParsed = meant.error === undefined && meant.script.commands.length > 0;
  const analysis = analyse(isParsed ? meant : parseShell(""), resolve(cwd), packages);
  const subject = { line, analysis, shell, strict };
  return (isParsed ? ALL_RULES : SHAPE_RULES).flatMap(([code, rule]) => toFindings(code, rule(subject)));
}

function toFindings(code: string, messages: string[]): Finding[] {
  const severity = code === "WEAK_CHECK" ? "warning" : "error";
  return [...new Set(messages)].map((message) => ({ code, severity, message }));
}

function tooLarge(fault: string): CannotGrade {
  return new CannotGrade("TOO_LARGE", `the CHECK line ${fault}`, "Move it into a script.");
}
