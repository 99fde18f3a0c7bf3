import { join } from "node:path";
import { relativePath, shellQuote } from "@jig/core/internal";
import { requirePass } from "../passes/index.ts";
import { promptText } from "../prompt/assets.ts";
import { firstLookPrompt } from "../prompt/compose.ts";
import { gatherMaterial } from "../prompt/parts.ts";
import { loadRubric } from "../prompt/rubric.ts";
import { prepareJob, type Job } from "./job.ts";
import type { PromptOptions } from "./options.ts";
import { rememberPrompt } from "./pending.ts";
import { findPlace, setScene } from "./place.ts";
import { withNotices } from "./report.ts";
import { summaryFor } from "./review.ts";

export interface PreparedPrompt {
  pass: string;
  prompt: string;
  coverage: string;
  /** The command that takes the answer. */
  record: string;
  notices: string[];
}

/** Stands for whoever answers a printed prompt. */
export const HOST_REVIEWER = ["print-prompt"];

/** One agent reads all of it, and more would not fit in a context window. */
const MOST_BATCHES = 3;

/** The prompt of a pass, for a reviewer that the caller runs. What it shows is remembered for `recordReview`. */
export async function preparePrompt(options: PromptOptions): Promise<PreparedPrompt> {
  const pass = requirePass(options.pass);
  const summary = summaryFor(pass, options);
  const place = await findPlace(options);
  const scene = await setScene(place, pass, options);
  const rubric = await loadRubric(pass, place.configuration, options.skill);
  const job = await prepareJob(place, scene, { pass, rubric, summary, reviewer: HOST_REVIEWER }, options);
  const { batches, coverage, notices = [] } = await gatherMaterial(job, MOST_BATCHES);
  const batch = { files: [], text: batches.map(({ text }) => text).join("\n\n") };
  const { instructions, material } = firstLookPrompt(job, { batch, open: job.history.open });
  const reach = `The project's root is ${JSON.stringify(job.files.root)}. Read nothing outside it, and no file that git ignores or that holds secrets, such as .env.`;

  const { force = false, settingsFrom } = options;
  await rememberPrompt(job, {
    subject: job.subject,
    keys: job.keys,
    rubric: rubric.key,
    branch: job.branch,
    summary,
    coverage,
    force,
    settingsFrom,
  });
  const prompt = [instructions, reach, material, promptText("envelope")].join("\n\n");
  const prepared = {
    pass: pass.name,
    prompt,
    coverage,
    record: recordCommand(
      job,
      options.out ??
        ((options.intent ?? options.criteria) === undefined
          ? undefined
          : relativePath(job.cwd, join(job.project.root, job.path))),
    ),
    notices,
  };
  return withNotices(prepared, job.subject.notice, rubric.notice);
}

function recordCommand({ target, pass }: Job, out: string | undefined): string {
  const named = target === undefined ? [] : target.kind === "slice" ? [target.folder, target.id] : [target.file];
  const flags = ["--pass", pass.name, ...(out === undefined ? [] : [`--out=${out}`])];
  return `review record-review ${[...named, ...flags].map(shellQuote).join(" ")} --reviewer NAME --summary-file -`;
}
