import {
  createReport,
  misuse,
  nearest,
  parseArguments,
  toJson,
  toUngraded,
  type Format,
  type Output,
} from "@jig/core/internal";
import { findPass, requirePass } from "../passes/index.ts";
import { reviewAll } from "../run/all.ts";
import { checkReviews } from "../run/check.ts";
import { preparePrompt, type PreparedPrompt } from "../run/print-prompt.ts";
import { review } from "../run/review.ts";
import { named, readInput, REVIEW_FLAGS, reviewOptions, SWITCH, TEXT } from "./flags.ts";
import { writeJobSummary } from "./job-summary.ts";
import { recordCommand } from "./record.ts";
import { showAll, showCheck, showReview } from "./show.ts";

const COMMANDS: Record<string, (args: string[]) => Promise<Output>> = {
  all: allCommand,
  "record-review": recordCommand,
  "check-reviews": checkCommand,
};

const PASS_FLAGS = {
  ...REVIEW_FLAGS,
  "summary-file": TEXT,
  "print-prompt": SWITCH,
  out: TEXT,
  intent: TEXT,
  spec: TEXT,
  "richer-skill": TEXT,
  // The Python jig's. Nothing here ever prompts.
  "non-interactive": SWITCH,
} as const;

export async function main([name, ...args]: string[]): Promise<Output> {
  if (name === undefined || name.startsWith("-")) {
    throw misuse("the first argument must be a pass or a command", "Try `review all`, or see `review --help`.");
  }
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  const meant = command || findPass(name) ? undefined : nearest(name, Object.keys(COMMANDS));
  if (meant !== undefined) throw misuse(`unknown command "${name}"`, `Did you mean ${meant}?`);
  return command ? command(args) : passCommand(requirePass(name).name, args);
}

async function passCommand(pass: string, args: string[]): Promise<Output> {
  const { flags, positionals, format } = parseArguments("review", args, PASS_FLAGS);
  const skill = flags["richer-skill"] === "none" ? undefined : flags["richer-skill"];
  try {
    if (flags.intent === "-" && flags["summary-file"] === "-")
      throw misuse("only one text can come from stdin", "Put the intent in a file.");
    const intent = flags.intent === undefined ? undefined : await readInput(flags.intent);
    const options = {
      pass,
      skill,
      intent,
      criteria: flags.spec,
      out: flags.out,
      ...named(positionals),
      ...reviewOptions(flags),
    };
    const summary = flags["summary-file"] === undefined ? undefined : await readInput(flags["summary-file"]);
    if (flags["print-prompt"]) return showPrompt(await preparePrompt({ ...options, summary }), format);
    return await showReview(await review({ ...options, summary }), { format, base: flags.base, out: flags.out });
  } catch (error) {
    if (format === "github") writeJobSummary([], [], [toUngraded(error)]);
    throw error;
  }
}

async function allCommand(args: string[]): Promise<Output> {
  const { flags, positionals, format } = parseArguments("review all", args, { ...REVIEW_FLAGS, stage: TEXT });
  return showAll(await reviewAll({ stage: flags.stage, ...named(positionals), ...reviewOptions(flags) }), {
    format,
    base: flags.base,
  });
}

async function checkCommand(args: string[]): Promise<Output> {
  const { flags, positionals, format } = parseArguments("review check-reviews", args, { stage: TEXT, base: TEXT });
  const [spec, slice, surplus] = positionals;
  if (surplus !== undefined) throw misuse(`unexpected argument "${surplus}"`, "Give a spec and a slice.");
  return showCheck(await checkReviews({ spec, slice, stage: flags.stage, base: flags.base }), {
    format,
    base: flags.base,
  });
}

function showPrompt(prepared: PreparedPrompt, format: Format): Output {
  if (format === "json") return { stdout: toJson({ ...createReport("review", {}), ...prepared }), exitCode: 0 };
  if (format !== "text") throw misuse(`a prompt has no ${format} format`, "Use text or json.");
  const notes = [...prepared.notices, `Give the reviewer's answer to: ${prepared.record}`];
  return { stdout: prepared.prompt, stderr: notes.map((note) => `review: ${note}`).join("\n"), exitCode: 0 };
}
