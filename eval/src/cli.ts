import { readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import {
  describeUngraded,
  isDirectory,
  isExecutable,
  misuse,
  parseArguments,
  plural,
  positiveNumber,
  suggest,
  toUngraded,
  withTemporaryFolder,
  type FlagValues,
  type Output,
} from "@jig/core/internal";
import type { Case } from "./cases/case.ts";
import { loadCases } from "./cases/load.ts";
import { loadRealCases } from "./cases/real.ts";
import { evaluate, mapCases } from "./evaluate.ts";
import { PASS_NAMES } from "./passes.ts";
import { scorePlainReply, writePlainPrompt } from "./replies/plain.ts";
import { scoreReplies, writePrompt } from "./replies/folder.ts";
import { folders } from "./replies/layout.ts";
import { reviewCase, type Review } from "./run/review.ts";
import { renderJson, renderText } from "./score/render.ts";

export const HELP = `Measures a reviewer's blockers on small projects, or on real changes. The answers are model-labelled.

Usage: npm run eval -- --reviewer rules|anthropic|claude|command [options]
       npm run eval -- --write-prompts DIR [options]
       npm run eval -- --score DIR [options]

  --clones DIR            the real changes, from the clones in DIR
  --changes FILE          with --clones, another list than eval/real/changes.yaml
  --prompt plain|planted  with a folder: one line and the diff; or the second look at a given blocker
  --pass PASS             only this pass; may be repeated
  --case TEXT             only cases whose name or id holds this text; may be repeated
  --model ID              the model to ask; with --score, the model that replied
  --reviewer-command CMD  the program of --reviewer command
  --no-second-look        count blockers as they are first raised
  --timeout SECONDS       for each review
  --jobs N                cases at a time (2)
  --json                  every blocker with its mark, and the figures

Exit 0 if every case was graded, whatever the figures, and 2 if not.

Examples:
  npm run eval -- --reviewer rules --pass code-health
  npm run eval -- --write-prompts ../prompts`;

const FLAGS = {
  reviewer: { type: "string" },
  "write-prompts": { type: "string" },
  score: { type: "string" },
  clones: { type: "string" },
  changes: { type: "string" },
  prompt: { type: "string" },
  pass: { type: "string", multiple: true },
  case: { type: "string", multiple: true },
  model: { type: "string" },
  "reviewer-command": { type: "string" },
  "no-second-look": { type: "boolean" },
  timeout: { type: "string" },
  jobs: { type: "string" },
} as const;

type Flags = FlagValues<typeof FLAGS>;

// Not `auto`: a figure must say whose it is.
const REVIEWERS = ["rules", "anthropic", "claude", "command"];

const SEE_HELP = "See `npm run eval -- --help`.";

export async function run(args: string[]): Promise<Output> {
  const { flags, positionals, format } = parseArguments("npm run eval --", args, FLAGS);
  if (positionals.length > 0) throw misuse(`unexpected argument "${positionals[0]}"`, SEE_HELP);
  if (format !== "text" && format !== "json") throw misuse(`there is no ${format} output here`, "Use text or json.");
  if ([flags.reviewer, flags["write-prompts"], flags.score].filter(Boolean).length !== 1) {
    throw misuse("give one of --reviewer, --write-prompts and --score", SEE_HELP);
  }
  const jobs = positiveNumber("--jobs", flags.jobs) ?? 2;
  const { prompt } = flags;
  if (prompt !== undefined && (flags.reviewer || !["plain", "planted"].includes(prompt)))
    throw misuse("--prompt is plain or planted, and goes with --write-prompts or --score", SEE_HELP);
  const all = flags.clones
    ? loadRealCases(fromUser(flags.clones), flags.changes && fromUser(flags.changes))
    : loadCases();
  const cases = select(all, flags);
  const places = folders(all);
  const directory = fromUser(flags["write-prompts"] ?? flags.score ?? ".");
  const folderOf = (one: Case): string => join(directory, places.get(one) ?? "");

  const write = (one: Case): Promise<void> =>
    prompt === "plain" ? writePlainPrompt(one, folderOf(one)) : writePrompt(one, folderOf(one), prompt === "planted");
  if (flags["write-prompts"]) return writePrompts(cases, jobs, directory, folderOf, write);
  if (flags.score && !isDirectory(directory)) throw misuse(`${directory} is no folder`, "Use --write-prompts first.");
  const review = flags.score
    ? async (one: Case) =>
        prompt === "plain"
          ? scorePlainReply(folderOf(one))
          : scoreReplies(one, folderOf(one), reviewFlags(flags), prompt === "planted")
    : liveReviewer(flags);
  const results = await evaluate(cases, jobs, review);

  const name = `${flags.reviewer ?? "replies from a folder"}${prompt ? `, ${prompt} prompt` : ""}${flags["no-second-look"] ? ", no second look" : ""}`;
  const stdout = (format === "json" ? renderJson : renderText)(name, results);
  const ungraded = results.filter((result) => "ungraded" in result).length;
  if (ungraded === 0) return { stdout, exitCode: 0 };
  const cause = `${ungraded} of ${plural(cases.length, "case")} got no verdict`;
  return {
    stdout,
    stderr: describeUngraded("eval", { code: "UNGRADED", cause, advice: "The report says why." }),
    exitCode: 2,
  };
}

function select(cases: Case[], { pass: passes = PASS_NAMES, case: parts = [""] }: Flags): Case[] {
  const unknown = passes.find((pass) => !PASS_NAMES.some((name) => name === pass));
  if (unknown !== undefined) throw misuse(`unknown pass "${unknown}"`, suggest(unknown, PASS_NAMES));
  const inPasses = cases.filter(({ pass }) => passes.includes(pass));
  const matches = ({ name, id }: Case, part: string): boolean => name.includes(part) || id === part;
  const unmatched = parts.find((part) => !inPasses.some((one) => matches(one, part)));
  if (unmatched !== undefined)
    throw misuse(`no case matches "${unmatched}"`, "Names are like craft/rates/cached-failure.");
  return inPasses.filter((one) => parts.some((part) => matches(one, part)));
}

async function writePrompts(
  cases: Case[],
  jobs: number,
  directory: string,
  folderOf: (one: Case) => string,
  write: (one: Case) => Promise<void>,
): Promise<Output> {
  // Replies cost something to make, and would be scored against prompts that they never saw.
  if (isDirectory(directory) && readdirSync(directory).length > 0) {
    throw misuse(`${directory} is not empty`, "Name a new folder.");
  }
  const outcomes = await mapCases(cases, jobs, (one) =>
    write(one).then(
      () => [],
      (error: unknown) => [`${describeUngraded("eval", toUngraded(error))} (${one.name})`],
    ),
  );
  const failures = outcomes.flat();
  const sizeOf = (one: Case): number =>
    statSync(join(folderOf(one), "prompt.md"), { throwIfNoEntry: false })?.size ?? 0;
  const bytes = cases.reduce((sum, one) => sum + sizeOf(one), 0);
  const stdout = `Wrote ${plural(cases.length - failures.length, "prompt")} to ${directory}, ${bytes} bytes in all.
Have each set-N/ID/prompt.md answered in reply.md beside it; the files to read are in project/.
No reviewer may see more than one set, or this checkout. Then run with --score.`;
  return { stdout, stderr: failures.join("\n"), exitCode: failures.length === 0 ? 0 : 2 };
}

function liveReviewer(flags: Flags): (one: Case) => Promise<Review> {
  const { reviewer = "", "reviewer-command": command } = flags;
  if (!REVIEWERS.includes(reviewer)) throw misuse(`cannot measure "${reviewer}"`, suggest(reviewer, REVIEWERS));
  const args = [`--reviewer=${reviewer}`, ...reviewFlags(flags)];
  if (command !== undefined) {
    // The command runs in the case's project, where a relative path would lead nowhere.
    args.push(
      `--reviewer-command=${command.includes("/") && isExecutable(fromUser(command)) ? fromUser(command) : command}`,
    );
  }
  return (one) => withTemporaryFolder((scratch) => reviewCase(one, join(scratch, "project"), args));
}

function reviewFlags({ model, timeout, "no-second-look": noSecondLook }: Flags): string[] {
  return [
    ...(model === undefined ? [] : [`--model=${model}`]),
    ...(timeout === undefined ? [] : [`--timeout=${timeout}`]),
    ...(noSecondLook ? ["--no-second-look"] : []),
  ];
}

/** npm runs scripts in the checkout's root, and keeps where the user was in INIT_CWD. */
function fromUser(path: string): string {
  return resolve(process.env.INIT_CWD ?? ".", path);
}
