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
  type ExitCode,
  type Format,
  type Output,
  type Tool,
  type ToolRequest,
} from "@jig/core/internal";
import { reviewResult, showReview, writeJobSummary } from "@jig/review/internal";
import { chosenTools, findProject, TOOLS, verifyChange, verifyView } from "@jig/workflow/internal";
import { openChange } from "./change.ts";

/** What the steps of one run share. */
interface Run {
  request: ToolRequest;
  format: Format;
  env: NodeJS.ProcessEnv;
}

/** The tools that CI always runs, each in its own way. Any other must be asked for, so that a green build stays green. */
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
  const codes: ExitCode[] = [];
  const take = async (name: string, step: () => Promise<Output>): Promise<void> => {
    const output = await step().catch((error: unknown) => failure(name, error, format));
    show(output);
    codes.push(output.exitCode);
  };
  for (const tool of TOOLS) {
    const step = TOOL_STEPS[tool.name] ?? (tool.isOptIn ? runIfChosen : undefined);
    if (step) await take(tool.name, () => step(tool, run));
  }
  await take("workflow", () => verifySlices(run));
  return codes.includes(1) ? 1 : codes.includes(2) ? 2 : 0;
}

/** Findings alone do not fail the run: the reviewer decides. With no key, as in a fork's pull request, `rules` does. */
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
    return showReview(await reviewResult(result, options, checkout), format);
  } catch (error) {
    if (format === "github") writeJobSummary([], [], [toUngraded(error)]);
    return failure("review", error, format);
  }
}

/** The base's settings count too, so that a branch cannot turn a tool off. */
async function runIfChosen(tool: Tool, { request, format }: Run): Promise<Output> {
  // A branch may be mending settings that cannot be read.
  const atBase = await request.change?.settingsAtBase().catch(() => undefined);
  const isChosen =
    atBase?.settings.gate?.tools?.includes(tool.name) || chosenTools(request.settings.settings).includes(tool);
  const outcome = isChosen ? await tool.run(request) : undefined;
  return outcome && "report" in outcome ? present(outcome.report, format, outcome.view) : { exitCode: 0 };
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
