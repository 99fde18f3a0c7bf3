// The whole gate: the tools, then the slices, then the reviews.
import { join } from "node:path";
import {
  createReport,
  exclusionTest,
  isBinary,
  isInstalled,
  runTool,
  SETTINGS_FILE,
  type Change,
  type Ungraded,
} from "@jig/core/internal";
import {
  Branch,
  gateTools,
  isLasting,
  skipped,
  toRun,
  TOOLS,
  WAIVERS_FOLDER,
  type Marked,
  type ToolRun,
} from "@jig/workflow/internal";
import { verifySlices } from "../check/verify-step.ts";
import { readHandover, writeHandover, writeVerdict } from "./handover.ts";
import type { GateOptions } from "./options.ts";
import type { GateReport } from "./report.ts";
import { NO_REVIEWS, planReviews, reviewBranch } from "./reviews.ts";

const NOTHING_APPLIES = {
  code: "NOTHING_APPLIES",
  cause: "no tool has anything to check in this project",
  advice: "Add tests or a linter, or name your own in .jig/test-command and .jig/lint-command.",
};
const PICTURE = /\.(png|jpe?g|gif|webp|avif|ico|svg|pdf)$/i;

export async function judgeBranch(
  change: Change,
  options: GateOptions,
  isLeftOut: (path: string) => boolean,
): Promise<{ report: GateReport; isLasting: boolean; errors: Marked[] }> {
  const branch = await Branch.open(change);
  // Misuse is refused before any tool has run.
  const plan = await planReviews(branch, options);
  const { paths, hasText } = await filesToJudge(branch, isLeftOut);
  const tools = await toolRuns(branch, paths.length > 0, options, isLeftOut);
  if (options.out !== undefined) await writeHandover(options.out, change, tools, isLeftOut);
  const runs = [...tools, await verifyRun(branch, options)];
  const reviews = hasText ? await reviewBranch(branch, plan, tools, { ...options, isLeftOut }) : NO_REVIEWS;
  const { findings, errors } = await branch.settle(runs, reviews.findings);

  const ran = runs.filter(({ status }) => status !== "skipped");
  const isUnchecked = ran.length === 0 && findings.length === 0;
  const ungraded: GateReport["ungraded"] = [
    ...runs.flatMap(({ tool, ungraded: own }) => own.map((entry) => from(tool, entry))),
    ...reviews.ungraded.map((entry) => from("review", entry)),
    ...(isUnchecked && hasText && !(await isAnyToolSetUp(change.checkout.root)) ? [NOTHING_APPLIES] : []),
  ];
  const checked = {
    files: paths.length,
    tools: ran.filter(({ status }) => status !== "ungraded").length,
    reviews: reviews.results.length,
  };
  const report: GateReport = {
    ...createReport("jig gate", { checked, findings, ungraded }),
    base: { ref: change.base.name, commit: change.base.commit },
    tools: runs.map(({ tool, status, checked: counts, summary, omissions, files }) => ({
      tool,
      status,
      checked: counts,
      summary,
      omissions,
      files,
    })),
    reviews: reviews.results,
    omissions: [...branch.terms.omissions, ...reviews.omissions],
    isEmpty: isUnchecked && ungraded.length === 0 && reviews.results.length === 0,
    reused: false,
  };
  if (options.out !== undefined) writeVerdict(options.out, report);
  return { report, isLasting: isLasting(report), errors };
}

async function filesToJudge(
  { change, terms }: Branch,
  isLeftOut: (path: string) => boolean,
): Promise<{ paths: string[]; hasText: boolean }> {
  const { checkout } = change;
  const isExcluded = await exclusionTest(terms.settings, checkout.root);
  const counts = (path: string): boolean =>
    !path.startsWith(`${WAIVERS_FOLDER}/`) &&
    !isInstalled(path) &&
    !isExcluded(path) &&
    !isLeftOut(join(checkout.root, path));
  const paths = (await change.files()).map(({ path }) => path).filter(counts);
  for (const path of paths.filter((one) => !PICTURE.test(one))) {
    const bytes = await checkout.read(path);
    if (bytes === undefined || !isBinary(bytes)) return { paths, hasText: true };
  }
  return { paths, hasText: false };
}

async function toolRuns(
  branch: Branch,
  hasFiles: boolean,
  options: GateOptions,
  isLeftOut: (path: string) => boolean,
): Promise<ToolRun[]> {
  const { reports, isQuick, force, ci, onProgress } = options;
  const chosen = gateTools(branch.terms);
  const tools = TOOLS.filter((tool) => chosen.includes(tool) || (ci && tool.name === "code-health"));
  const runs = !hasFiles
    ? tools.map(({ name }) => skipped(name, "no file changed"))
    : reports === undefined
      ? await branch.runTools({ isQuick, force, folder: ci?.wiki, isLeftOut, onProgress }, tools)
      : await readHandover(reports, branch.change, tools, isLeftOut);
  return TOOLS.map(
    ({ name }) => runs.find(({ tool }) => tool === name) ?? skipped(name, "gate.tools does not name it"),
  );
}

async function verifyRun({ change }: Branch, { ci, reports }: GateOptions): Promise<ToolRun> {
  const { root } = change.checkout;
  const given = change.checkout.since({ ...change.base, source: "given" });
  const step = {
    name: "workflow",
    absent: "NO_SPECS",
    run: () => verifySlices(root, given, ci?.runsChecks === true && reports === undefined),
  };
  const run = toRun(step.name, await runTool(step, { root, settings: { root, settings: {} } }));
  // The gate has its own finding for loosened settings.
  const findings = run.findings.filter(({ file }) => file !== SETTINGS_FILE);
  const isIdle = findings.length === 0 && run.ungraded.length === 0 && !Object.values(run.checked).some(Boolean);
  return isIdle ? skipped(step.name, "the branch changed no slice's status") : { ...run, findings };
}

async function isAnyToolSetUp(root: string): Promise<boolean> {
  const provisions = await Promise.all(TOOLS.map(async (tool) => (await tool.examine?.(root)) ?? []));
  return provisions.flat().some(({ group, found }) => found && group !== "probes");
}

function from(tool: string, entry: Ungraded): Ungraded & { tool: string } {
  return { ...entry, cause: `${tool}: ${entry.cause}`, tool };
}
