import {
  describeUngraded,
  misuse,
  present,
  rulingOf,
  type Checkout,
  type Ruling,
  type ToolResult,
} from "@jig/core/internal";
import { judgeByModel } from "../judge/by-model.ts";
import { judgeByRules, needsModel } from "../judge/by-rules.ts";
import { requirePass } from "../passes/index.ts";
import type { Pass, Scene } from "../passes/pass.ts";
import { loadRubric } from "../prompt/rubric.ts";
import { chooseReviewer, type Choice } from "../reviewers/index.ts";
import { checkSummary, toolGaveNoVerdict } from "../summary/check.ts";
import { conclude, reportOn, type Judgement } from "./conclude.ts";
import { prepareJob } from "./job.ts";
import { modelOptions, type PromptOptions, type ReviewOptions } from "./options.ts";
import { findPlace, setScene, type Place } from "./place.ts";
import { withNotices, type ReviewReport } from "./report.ts";

/** Has one pass reviewed and writes its evidence. Throws CannotGrade, and writes nothing, where there is no verdict. */
export async function review(options: ReviewOptions): Promise<ReviewReport> {
  const pass = requirePass(options.pass);
  const summary = await summaryFor(pass, options);
  const place = await findPlace(options);
  const choice = chooseReviewer(options, place.configuration.settings.review);
  if (!choice.reviewer && !pass.tool) throw needsModel([pass.name]);
  const scene = await setScene(place, pass, options);
  return withNotices(await reviewScene(place, scene, pass, choice, { ...options, summary }), choice.notice);
}

/** As `review`, for a tool that has just run in this process. */
export async function reviewResult(
  result: ToolResult,
  options: ReviewOptions,
  checkout?: Checkout,
): Promise<ReviewReport> {
  const pass = requirePass(options.pass);
  const place = await findPlace(options, checkout);
  const choice = chooseReviewer(options, place.configuration.settings.review);
  const scene = await setScene(place, pass, options);
  return withNotices(await reviewScene(place, scene, pass, choice, { ...options, ...briefOn(result) }), choice.notice);
}

/** A tool's result as a reviewer takes it: the summary for a model, and the ruling for `rules`. */
export function briefOn({ report, view, ruling }: ToolResult): { summary: string; ruling: Ruling } {
  const [failure] = report.ungraded;
  if (failure) throw toolGaveNoVerdict(describeUngraded(report.tool, failure));
  return { summary: checkSummary(present(report, "summary", view).stdout ?? ""), ruling: ruling ?? rulingOf(report) };
}

/** `options.summary` has been checked. */
export async function reviewScene(
  place: Place,
  scene: Scene,
  pass: Pass,
  choice: Choice,
  options: ReviewOptions & { ruling?: Ruling },
): Promise<ReviewReport> {
  const { summary, ruling } = options;
  const rubric = choice.reviewer ? await loadRubric(pass, place.configuration, options.skill) : { text: "", key: "" };
  const reviewer = [choice.name, choice.model, choice.command];
  const job = await prepareJob(place, scene, { pass, rubric, summary, ruling, reviewer }, options);
  const { round } = job.history;
  const judge = (): Promise<Judgement> =>
    choice.reviewer
      ? judgeByModel(job, choice.reviewer, modelOptions(pass.name, choice, options, job.settings))
      : judgeByRules(job);
  const report = await (round.kind === "repeat"
    ? reportOn(job, round.evidence, { reused: true })
    : conclude(job, await judge()));
  const noSummary =
    pass.tool && summary === undefined ? `No summary of \`${pass.tool.pass.command}\` was given.` : undefined;
  return withNotices(report, scene.subject.notice, rubric.notice, noSummary);
}

export async function summaryFor(pass: Pass, { summary }: PromptOptions): Promise<string | undefined> {
  if (summary === undefined) return undefined;
  if (pass.tool) return checkSummary(summary);
  if (pass.readScan) return checkSummary(await pass.readScan(summary));
  throw misuse(
    `the ${pass.name} pass has no tool, and takes no summary`,
    "To record a verdict, use `review record-review`.",
  );
}
