// The gate's passes: asked of a model where there is one, and otherwise taken from what was recorded.
import { copyFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import {
  describeFinding,
  exclusionTest,
  sha256,
  currentBranch,
  toUngraded,
  withTemporaryFolder,
  type Omission,
  type Ungraded,
} from "@jig/core/internal";
import {
  briefOfBranch,
  chooseReviewer,
  findPass,
  findRecorded,
  review,
  type BranchBrief,
  type ReviewReport,
} from "@jig/review/internal";
import {
  findProject,
  isCi,
  isOwnFile,
  Kept,
  UNSEEN_FIX,
  type Branch,
  type ToolRun,
  type Unmarked,
} from "@jig/workflow/internal";
import type { GateOptions } from "./options.ts";
import type { GateReport } from "./report.ts";

export interface Reviews {
  results: GateReport["reviews"];
  findings: Unmarked[];
  ungraded: Ungraded[];
  omissions: Omission[];
}

export interface ReviewPlan {
  passes: string[];
  brief: BranchBrief;
  /** Absent where no model is to be asked. */
  reviewer?: { reviewer: string; model?: string };
}

type Options = GateOptions & { isLeftOut: (path: string) => boolean };

export const NO_REVIEWS: Reviews = { results: [], findings: [], ungraded: [], omissions: [] };

export async function planReviews({ change, terms }: Branch, options: GateOptions): Promise<ReviewPlan> {
  const { gate, review: own } = terms.settings.settings;
  const settings = terms.isFirstConfig
    ? own
    : await change.settingsAtBase().then(
        (base) => base.settings.review,
        () => own,
      );
  const { name, model, reviewer } = chooseReviewer(options, settings);
  const project = findProject(change.checkout.root);
  const isAsked = options.review !== false;
  const brief = isAsked
    ? await briefOfBranch(project, change.checkout.top().root === project.root ? change.fromTop() : change, {
        intent: options.intent,
        criteria: options.spec,
        cwd: process.cwd(),
      })
    : { intent: "", messages: [], criteria: [] };
  const others = (gate?.passes ?? []).filter(
    (pass) => pass !== "compliance" && findPass(pass)?.needsTarget !== true && findPass(pass),
  );
  const passes = [...new Set(["craft", ...(brief.criteria.length > 0 ? ["compliance"] : []), ...others])];
  return { passes, brief, reviewer: reviewer && isAsked ? { reviewer: name, model } : undefined };
}

export async function reviewBranch(
  branch: Branch,
  plan: ReviewPlan,
  runs: readonly ToolRun[],
  options: Options,
): Promise<Reviews> {
  const project = findProject(branch.change.checkout.root);
  const paths = (await branch.change.files()).map(({ path }) => path);
  if (paths.every((path) => isOwnFile(project, path))) return NO_REVIEWS;
  // A pass that judges a tool's summary has nothing to do where that tool gave none.
  const hasSummary = (pass: string): boolean =>
    !runs.some(({ tool, status }) => tool === pass && ["skipped", "ungraded"].includes(status));
  const due = { ...plan, passes: plan.passes.filter(hasSummary) };
  if (plan.reviewer === undefined) return takeRecorded(branch, due, options);
  if (isCi()) return withTemporaryFolder((folder) => askModel(branch, due, runs, { ...options, folder }));
  const name = sha256((await currentBranch(project.root)) ?? "").slice(0, 16);
  return askModel(branch, due, runs, { ...options, folder: join(new Kept(project.root).folder, name) });
}

/** The evidence stays in `folder`, so that the next review of this branch takes up where this one ends. */
async function askModel(
  { change, terms }: Branch,
  plan: ReviewPlan,
  runs: readonly ToolRun[],
  options: Options & { folder: string },
): Promise<Reviews> {
  const { root } = findProject(change.checkout.root);
  const { reviewerCommand, secondLook, maxTurns, maxTokens, timeoutSeconds, force, folder, out } = options;
  const isExcluded = await exclusionTest(terms.settings, root);
  const reports = runs
    .flatMap(({ tool, findings }) => findings.map((finding) => `${tool}: ${describeFinding(finding)}`))
    .join("\n");
  const ungraded: Ungraded[] = [];
  const ask = async (pass: string): Promise<ReviewReport> => {
    const evidence = join(folder, `${pass}.md`);
    const report = await review({
      ...{ pass, reviewerCommand, secondLook, maxTurns, maxTokens, timeoutSeconds, force, ...plan.reviewer },
      cwd: root,
      out: evidence,
      base: change.base.commit,
      settingsFrom: terms.omissions.length === 0 ? change.base.tip : undefined,
      summary: runs.find(({ tool }) => tool === pass)?.summary,
      branch: { ...plan.brief, reports },
      isExcluded: (path) => isExcluded(path) || options.isLeftOut(join(root, path)),
      onProgress: (_pass, step) => options.onProgress?.(`${pass}: ${step}`),
    });
    if (out !== undefined) mkdirSync(out, { recursive: true });
    if (out !== undefined) copyFileSync(evidence, join(out, `${pass}.md`));
    return report;
  };
  const answers = await Promise.all(
    plan.passes.map((pass) => ask(pass).catch((error: unknown) => void ungraded.push(toUngraded(error)))),
  );
  const answered = answers.filter((report) => report !== undefined);
  return {
    results: answered.map(resultOf),
    findings: answered.flatMap((report) => findingsOf(report, terms)),
    ungraded: [
      ...new Map(
        [...ungraded, ...answered.flatMap((report) => report.ungraded)].map((entry) => [entry.cause, entry]),
      ).values(),
    ],
    omissions: answered.flatMap(({ pass, notices }) =>
      notices
        .filter(isAboutCoverage)
        .map((message) => ({ code: "REVIEW_NOTICE", message: `review ${pass}: ${message}` })),
    ),
  };
}

/** A branch can write such a file itself, so in CI its blockers count and its pass does not. */
async function takeRecorded({ change, terms }: Branch, { passes }: ReviewPlan, options: Options): Promise<Reviews> {
  const project = findProject(change.checkout.root);
  const names = options.review === false ? [] : [...new Set([...passes, "compliance", "security"])];
  const recorded = (await Promise.all(names.map((pass) => findRecorded(project, change, pass)))).filter(
    (one) => one !== undefined,
  );
  const results = recorded.filter(({ isFresh }) => isFresh && !isCi()).map(({ report }) => resultOf(report));
  const findings = recorded.flatMap(({ report }) => findingsOf(report, terms));
  const missing = passes.filter((pass) => !results.some((result) => result.pass === pass));
  if (missing.length === 0) return { ...NO_REVIEWS, results, findings };
  const how = "Set ANTHROPIC_API_KEY, add --reviewer claude, or use /jig:pr-review.";
  const isStale = recorded.some(({ isFresh }) => !isFresh);
  const message = `review ${missing.join(", ")}: no model was asked${isStale ? ", and the recorded review is out of date" : ""}`;
  if (options.review !== false && terms.settings.settings.gate?.require_model)
    findings.push({
      tool: "gate",
      code: "NO_MODEL",
      severity: "error",
      message: "No model was asked, which gate.require_model refuses.",
      fix: how,
    });
  return {
    results,
    findings,
    ungraded: [],
    omissions: [{ code: "NO_MODEL", message: options.review === false ? message : `${message}. ${how}` }],
  };
}

function resultOf({
  pass,
  verdict,
  reviewer,
  model,
  reasoning,
  coverage,
  tokens,
  earlier,
  reused,
  notices,
}: ReviewReport): GateReport["reviews"][number] {
  return { pass, verdict, reviewer, model, reasoning, coverage, tokens, earlier, reused, notices };
}

/** Whether a blocker is waived is for the gate to say. */
function findingsOf({ findings, pass, unseen = [] }: ReviewReport, { settings }: Branch["terms"]): Unmarked[] {
  const doubts = unseen.map(({ message, isGrave }): Unmarked => ({
    tool: "gate",
    pass,
    code: "NOT_SEEN",
    severity: isGrave && settings.settings.gate?.strict ? "error" : "warning",
    message,
    fix: isGrave ? UNSEEN_FIX : undefined,
  }));
  return [...findings.map(({ waived, ...finding }) => ({ ...finding, tool: "review" })), ...doubts];
}

function isAboutCoverage(notice: string): boolean {
  return !notice.startsWith("Not in git yet");
}
