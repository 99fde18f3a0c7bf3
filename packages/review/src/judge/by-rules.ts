import { resolve } from "node:path";
import { CannotGrade, isFile, misuse, plural, relativePath, truncate } from "@jig/core/internal";
import type { Judgement } from "../run/conclude.ts";
import type { Job } from "../run/job.ts";
import { RULES } from "../reviewers/index.ts";
import { merge, settle } from "./outcome.ts";

/** The `rules` reviewer: the pass's fixed policy, applied to its tool's summary. */
export async function judgeByRules(job: Job): Promise<Judgement> {
  const { pass, summary } = job;
  if (pass.tool === undefined) throw needsModel([pass.name]);
  const pipe = `Run \`${pass.tool.pass.command} | review ${pass.name} --summary-file -\``;
  if (summary === undefined) throw misuse("the rules reviewer judges a tool's summary, and was given none", `${pipe}.`);
  const ruling = job.ruling ?? (await pass.tool.pass.readSummary(summary));
  if (ruling === undefined) {
    const cause = `the rules reviewer does not understand the summary that begins "${truncate(summary.split("\n", 1).join(), 80)}"`;
    throw new CannotGrade("BAD_SUMMARY", cause, `${pipe}, or choose a model as --reviewer.`);
  }
  const reasoning = `No model was asked: by rule, an error is a blocker and an advisory line a nit. ${ruling.basis}`;
  const findings = ruling.objections.map(({ tag, text, file = null, line = null }) => ({
    tag,
    text,
    file: fromRoot(file, job),
    line,
    quote: null,
  }));
  const outcome = merge([settle({ verdict: "pass", reasoning, findings }, job.history.open, job)], job);
  const coverage = `judged the summary, for ${plural(job.subject.files.length, "file")}`;
  const isRefused = job.target !== undefined && job.settings.gate?.require_model;
  const notices = isRefused ? ["gate.require_model is set, so the gate will refuse this evidence."] : [];
  return { ...outcome, reviewer: RULES, coverage, notices };
}

/** A tool that ran in a folder below the project's root names its files from there. */
function fromRoot(file: string | null, { cwd, project }: Job): string | null {
  return file !== null && isFile(resolve(cwd, file)) ? relativePath(project.root, resolve(cwd, file)) : file;
}

/** For passes that `rules` cannot do, with every way forward. */
export function needsModel(passes: readonly string[]): CannotGrade {
  const [first] = passes;
  const cause = `${passes.join(", ")} ${passes.length === 1 ? "needs" : "need"} a model, and the reviewer is rules`;
  const advice =
    "Do one of these: (1) set ANTHROPIC_API_KEY; (2) add `--reviewer claude` to use your Claude Code login; " +
    `(3) give the output of \`review ${first} --print-prompt\` to any read-only agent, and its answer to ` +
    `\`review record-review --pass ${first} --reviewer NAME --summary-file -\`; ` +
    (first === "reconciliation"
      ? "(4) have a person read the slice's logs, and give their findings to that command with `--verdict pass`."
      : "(4) ask for fewer passes, with gate.passes in .jig/config.yaml or the slice's review flags.");
  return new CannotGrade("NEEDS_MODEL", cause, advice);
}
