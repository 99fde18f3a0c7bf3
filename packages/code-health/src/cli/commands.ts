import { fstatSync } from "node:fs";
import { resolve } from "node:path";
import {
  createReport,
  misuse,
  oneLine,
  parseArguments,
  positiveNumber,
  present,
  requestedFormat,
  showProgress,
  suggest,
  toJson,
  writeAtomic,
  type FlagValues,
  type Format,
  type Output,
} from "@jig/core/internal";
import { ungradedReport } from "../assemble.ts";
import { checkHealth } from "../check.ts";
import { TOOL, type HealthReport } from "../report.ts";
import { healthView } from "../summary/write.ts";

const CHOICE_FLAGS = {
  all: { type: "boolean" },
  "no-all": { type: "boolean" },
  ecosystem: { type: "string" },
} as const;

const CHECK_FLAGS = {
  ...CHOICE_FLAGS,
  base: { type: "string" },
  "no-base": { type: "boolean" },
  advisory: { type: "boolean" },
  "no-advisory": { type: "boolean" },
  timeout: { type: "string" },
  "summary-out": { type: "string" },
} as const;

export async function run([command, ...args]: string[]): Promise<Output> {
  if (command === "check")
    return check(args).catch((error: unknown) => show(ungradedReport(error), requestedFormat(args)));
  if (command === "detect") return detect(args);
  if (command === undefined || command.startsWith("-")) {
    throw misuse("no command given", "Begin with `code-health check` or `code-health detect`.");
  }
  throw misuse(`unknown command "${command}"`, suggest(command, ["check", "detect"]));
}

async function check(args: string[]): Promise<Output> {
  const { flags, positionals, format } = parseArguments(TOOL, args, CHECK_FLAGS);
  const report = await checkWith(flags, positionals).catch(ungradedReport);
  if (flags["summary-out"] !== undefined) {
    writeAtomic(flags["summary-out"], `${present(report, "summary", healthView(report)).stdout?.trimEnd()}\n`);
  }
  return show(report, format, resolve(positionals[0] ?? "."));
}

async function checkWith(flags: FlagValues<typeof CHECK_FLAGS>, positionals: string[]): Promise<HealthReport> {
  const target = onlyTarget(positionals);
  if (flags.base === "") throw misuse("--base is empty", "Name a branch or a commit.");
  showProgress(`${TOOL}: checking ${target}`);
  return checkHealth(target, {
    all: either("all", flags.all, flags["no-all"]),
    base: either("base", flags.base, flags["no-base"]),
    advisory: either("advisory", flags.advisory, flags["no-advisory"]),
    ecosystem: flags.ecosystem,
    timeoutSeconds: positiveNumber("--timeout", flags.timeout),
  });
}

function show(report: HealthReport, format: Format, root?: string): Output {
  // The reader of a pipe does not see stderr, so what could not be graded goes to stdout too, as in a summary.
  const asSummary = format === "text" && !isOneStream();
  return present(report, asSummary ? "summary" : format, healthView(report, root));
}

/** Whether stdout and stderr lead to the same place, as on a terminal or with `2>&1`. */
function isOneStream(): boolean {
  const [out, error] = [fstatSync(1, { bigint: true }), fstatSync(2, { bigint: true })];
  return out.ino !== 0n && out.ino === error.ino && out.dev === error.dev;
}

async function detect(args: string[]): Promise<Output> {
  const { flags, positionals, format } = parseArguments(TOOL, args, CHOICE_FLAGS);
  if (format === "sarif" || format === "github") throw misuse(`detect has no ${format} format`, "Use text or json.");
  const { detectLinters } = await import("../detect.ts");
  const all = either("all", flags.all, flags["no-all"]);
  const projects = await detectLinters(onlyTarget(positionals), { all, ecosystem: flags.ecosystem });
  if (format === "json") {
    return {
      stdout: toJson({ ...createReport(TOOL, { checked: { projects: projects.length } }), projects }),
      exitCode: 0,
    };
  }
  const lines = projects.map(({ path, linter }) =>
    path === "." && projects.length === 1 ? linter : `[${path}] ${linter}`,
  );
  return { stdout: lines.map(oneLine).join("\n"), exitCode: 0 };
}

function onlyTarget([target = ".", ...more]: string[]): string {
  if (more.length > 0) throw misuse("more than one target", "Name one folder; --all checks every project below it.");
  return target;
}

/** The value of a flag that has a `--no-` twin. */
function either<T>(name: string, value: T | undefined, isNegated: boolean | undefined): T | false | undefined {
  if (isNegated && value !== undefined) throw misuse(`--no-${name} contradicts --${name}`, "Give one of them.");
  return isNegated ? false : value;
}
