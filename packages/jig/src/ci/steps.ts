import { mkdtempSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  createReport,
  isDirectory,
  isFile,
  loadSettings,
  present,
  print,
  runForPass,
  toUngraded,
  writeAtomic,
  type Change,
  type ExitCode,
  type Format,
  type Output,
  type Tool,
  type ToolRequest,
} from "@jig/core/internal";
import { reviewResult, showReview, writeJobSummary } from "@jig/review/internal";
import { findProject, TOOLS, verifyChange, verifyView } from "@jig/workflow/internal";
import { gateChange } from "../gate/gate.ts";
import { showGate } from "../gate/show.ts";
import { openChange } from "./change.ts";

/** What the steps of one run share. */
interface Run {
  request: ToolRequest;
  format: Format;
  env: NodeJS.ProcessEnv;
}

/** The steps of release 0.1.0, which stay until `gate.tools` is set, so that a green build stays green. */
const TOOL_STEPS: Record<string, (tool: Tool, run: Run) => Promise<Output>> = {
  "code-health": runAndReview,
  wiki: checkWiki,
};

/** Runs every step, even after one has failed, and prints each as it ends. A fault outranks what could not be graded. */
export async function runSteps(ref: string | undefined, env: NodeJS.ProcessEnv): Promise<ExitCode> {
  const root = realpathSync(".");
  const change = await openChange(root, ref);
  print(
    "stdout",
    change ? `jig: comparing with ${change.base.commit}` : "jig: this is the first commit, so everything is checked",
  );
  const format = env.GITHUB_ACTIONS === "true" ? "github" : "text";
  const run: Run = { request: { root, change, settings: await loadSettings(root) }, format, env };
  // A branch may be mending settings that cannot be read.
  const sides = [run.request.settings, await change?.settingsAtBase().catch(() => undefined)];
  if (change && sides.some((side) => side?.settings.gate?.tools)) return runGate(change, run);
  const codes: ExitCode[] = [];
  const take = async (name: string, step: () => Promise<Output>): Promise<void> => {
    const output = await step().catch((error: unknown) => failure(name, error, format));
    show(output);
    codes.push(output.exitCode);
  };
  for (const tool of TOOLS) {
    const step = TOOL_STEPS[tool.name];
    if (step) await take(tool.name, () => step(tool, run));
  }
  await take("workflow", () => verifySlices(run));
  return codes.includes(1) ? 1 : codes.includes(2) ? 2 : 0;
}

/** A new error fails the run, and so does a blocker. With no key, as in a fork's pull request, `rules` reviews. */
async function runAndReview(tool: Tool, { request, format, env }: Run): Promise<Output> {
  const out = env.JIG_OUT || mkdtempSync(join(tmpdir(), "jig-ci-"));
  const result = await runForPass(tool, request);
  const { report, view } = result;
  writeAtomic(join(out, `${tool.name}.txt`), `${present(report, "summary", view).stdout?.trimEnd()}\n`);
  const output = present(report, format, view);
  if (output.exitCode === 2) return output;
  show(output);
  const { base, checkout } = request.change ?? {};
  const options = {
    pass: tool.name,
    force: true,
    out: join(out, `${tool.name}.md`),
    base: base?.commit,
    settingsFrom: base?.tip,
  };
  try {
    const reviewed = await showReview(await reviewResult(result, options, checkout), { format, out: options.out });
    return { ...reviewed, exitCode: output.exitCode || reviewed.exitCode };
  } catch (error) {
    if (format === "github") writeJobSummary([], [], [toUngraded(error)]);
    return { ...failure("review", error, format), exitCode: output.exitCode || 2 };
  }
}

async function runGate(change: Change, { request, format, env }: Run): Promise<ExitCode> {
  const options = {
    out: env.JIG_OUT || undefined,
    reports: env.JIG_REPORTS || undefined,
    review: env.JIG_REVIEW === "false" ? false : undefined,
    ci: { wiki: env.JIG_WIKI || undefined, runsChecks: env.JIG_RUN_CHECKS === "true" },
  };
  const output = await showGate(gateChange(change, options), request.root, format, options);
  show(output);
  return output.exitCode;
}

async function checkWiki(tool: Tool, { request, format, env }: Run): Promise<Output> {
  const folder = env.JIG_WIKI || undefined;
  if (!folder && !isFile("docs/wiki/wiki.toml") && !isDirectory("docs/wiki/pages")) return { exitCode: 0 };
  const outcome = await tool.run({ ...request, folder });
  return "report" in outcome ? present(outcome.report, format, outcome.view) : { exitCode: 0 };
}

async function verifySlices({ request: { root, change }, format, env }: Run): Promise<Output> {
  // With no base, verify audits the specs, and refuses a project that has none.
  if (!change && !isDirectory("docs/specs") && !isFile("scaffold.json")) return { exitCode: 0 };
  const { report } = await verifyChange(root, change, env.JIG_RUN_CHECKS === "true");
  return present(report, format, verifyView(report, findProject(root).root));
}

function failure(name: string, error: unknown, format: Format): Output {
  return present(createReport(name, { ungraded: [toUngraded(error)] }), format);
}

function show({ stdout, stderr }: Output): void {
  print("stdout", stdout);
  print("stderr", stderr);
}
