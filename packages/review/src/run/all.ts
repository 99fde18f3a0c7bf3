import {
  createReport,
  runForPass,
  toUngraded,
  type Report,
  type Tool,
  type ToolResult,
  type Ungraded,
} from "@jig/core/internal";
import type { Evidence } from "@jig/workflow/internal";
import { needsModel } from "../judge/by-rules.ts";
import { findPass, requirePass } from "../passes/index.ts";
import type { Scene } from "../passes/pass.ts";
import { chooseReviewer, type Choice } from "../reviewers/index.ts";
import { backgroundKey } from "./job.ts";
import { describeRefusals, findNeeds } from "./needs.ts";
import type { ReviewerOptions, SubjectOptions } from "./options.ts";
import { findPlace, setScene, type Place } from "./place.ts";
import { toReport, type PassResult, type ReviewReport, type ReviewReportFinding } from "./report.ts";
import { briefOn, reviewScene } from "./review.ts";

export interface ReviewAllOptions extends Omit<SubjectOptions, "out">, ReviewerOptions {
  /** The state whose passes to run. By default, the one after the slice's own. */
  stage?: string;
}

export interface ReviewAllReport extends Report<ReviewReportFinding> {
  root: string;
  /** The slice's label. */
  target?: string;
  stage?: string;
  /** Each pass that has a verdict. The others are under `ungraded`. */
  reviews: PassResult[];
  notices: string[];
}

/** Runs, side by side, the passes that the next transition needs and that lack fresh evidence, each after its tool. */
export async function reviewAll(options: ReviewAllOptions = {}): Promise<ReviewAllReport> {
  const { place, stage, passes } = await findNeeds(await findPlace(options), options);
  const { project, target, configuration } = place;
  const choice = chooseReviewer(options, configuration.settings.review);

  const reports: ReviewReport[] = [];
  const due: string[] = [];
  for (const { pass, state, evidence, path = "", waived = [] } of passes) {
    const stands = evidence && state !== "stale" && !(options.force && findPass(pass));
    const mayBeMended = stands && state === "blocked" && (await hasNewBackground(place, evidence, options));
    if (stands && !mayBeMended) reports.push(toReport(evidence, { root: project.root, path, reused: true, waived }));
    else due.push(pass);
  }
  const isRulesEnough = (name: string): boolean =>
    findPass(name)?.tool !== undefined && !configuration.settings.gate?.require_model;
  const beyondRules = choice.reviewer ? [] : due.filter((name) => findPass(name) && !isRulesEnough(name));
  const possible = due.filter((name) => !beyondRules.includes(name));
  const results = await Promise.all(possible.map((name) => runPass(place, name, choice, options)));
  reports.push(...results.filter((result) => "verdict" in result));

  // The gate clears a waived blocker, and this command answers for the gate.
  const findings = reports
    .flatMap((report) => report.findings)
    .map((finding): ReviewReportFinding => (finding.waived ? { ...finding, severity: "warning" } : finding));
  const ungraded = [
    ...results.flatMap((result) => ("verdict" in result ? result.ungraded : result)),
    ...(beyondRules.length > 0 ? [toUngraded(needsModel(beyondRules))] : []),
  ];
  const order = passes.map(({ pass }) => pass);
  return {
    ...createReport("review", { checked: { passes: reports.length }, findings, ungraded }),
    root: project.root,
    target: target?.label,
    stage,
    reviews: reports
      .map(({ schema, tool, status, checked, findings, ungraded, root, ...result }) => result)
      .sort((a, b) => order.indexOf(a.pass) - order.indexOf(b.pass)),
    notices: [
      ...(due.length > 0 && choice.notice ? [choice.notice] : []),
      ...(await describeRefusals(place, passes, options.base)),
    ],
  };
}

/** The gate's hashes leave out the logs and the spec, yet a blocker about those is mended there. */
async function hasNewBackground(place: Place, evidence: Evidence, options: ReviewAllOptions): Promise<boolean> {
  const pass = findPass(evidence.pass);
  if (pass?.background === undefined) return false;
  return backgroundKey(pass.background(await setScene(place, pass, options))) !== evidence.extra?.background;
}

/** One pass's failure costs no other its verdict. */
async function runPass(
  place: Place,
  name: string,
  choice: Choice,
  options: ReviewAllOptions,
): Promise<ReviewReport | Ungraded> {
  try {
    const pass = requirePass(name);
    options.onProgress?.(name, pass.tool ? "running the tool" : "starting");
    const scene = await setScene(place, pass, options);
    const brief = pass.tool && briefOn(await runToolFor(pass.tool, place, scene));
    return await reviewScene(place, scene, pass, choice, { ...options, pass: name, ...brief });
  } catch (error) {
    const failure = toUngraded(error);
    return { ...failure, cause: `${name}: ${failure.cause}` };
  } finally {
    options.onProgress?.(name, "done");
  }
}

function runToolFor(tool: Tool, { project, configuration }: Place, scene: Scene): Promise<ToolResult> {
  const { subject, target } = scene;
  // A slice answers for its change, and not for the findings that were there before it.
  const change = subject.files.some(({ kind }) => kind !== "unchanged") ? scene.change : undefined;
  const slice = target?.kind === "slice" ? target : undefined;
  return runForPass(tool, { root: project.root, settings: configuration, change, slice });
}
