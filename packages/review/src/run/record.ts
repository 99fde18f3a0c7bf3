import { join, resolve } from "node:path";
import { CannotGrade, listSome, misuse, relativePath, suggest } from "@jig/core/internal";
import { differingFiles, hashesOf, hasOwnerSections, isVerdict, parseEnvelope, VERDICTS } from "@jig/workflow/internal";
import { merge, objectTo, settle } from "../judge/outcome.ts";
import { findPass, recordablePass } from "../passes/index.ts";
import { maskSecrets } from "../project/secrets.ts";
import type { Answer } from "../reviewers/reviewer.ts";
import { tidy } from "../text.ts";
import { conclude } from "./conclude.ts";
import { prepareJob, type Job } from "./job.ts";
import type { SubjectOptions } from "./options.ts";
import { forgetPrompt, recallPrompt, type PendingPrompt } from "./pending.ts";
import { evidenceFile, findPlace, setScene } from "./place.ts";
import { HOST_REVIEWER } from "./print-prompt.ts";
import { withNotices, type ReviewReport } from "./report.ts";

export interface RecordOptions extends Omit<SubjectOptions, "force" | "settingsFrom"> {
  pass: string;
  /** Who reviewed: a person, or a host's agent. */
  reviewer: string;
  /** The review, as a text envelope. It is stored as it is. */
  text: string;
  /** Needed only where the text has no `VERDICT:` line. */
  verdict?: string;
  model?: string;
  promptSource?: string;
  /** The file that `text` came from. Writing the answer into the project is no edit to what was reviewed. */
  textFile?: string;
}

/** Writes evidence of a review that was done elsewhere, after the checks that a model's answer gets. */
export async function recordReview(options: RecordOptions): Promise<ReviewReport> {
  const pass = recordablePass(options.pass);
  if (options.reviewer.trim() === "") throw misuse("the reviewer has no name", "Give --reviewer NAME.");
  const body = maskSecrets(tidy(options.text));
  const answer = readAnswer(body, options.verdict);
  if (pass.name === "owner-review" && !hasOwnerSections(body)) {
    const cause = "an owner's review needs TRIED:, SURFACE:, and OWNER SAID: with a blockquote";
    throw new CannotGrade("BAD_ANSWER", cause, "Write them, or give --tried, --surface and --owner-quote.");
  }

  let place = await findPlace(options);
  const { project } = place;
  const pending = await recallPrompt({ project, path: evidenceFile(place, pass.name, options.out) });
  if (pending?.settingsFrom !== undefined) place = await findPlace({ ...options, settingsFrom: pending.settingsFrom });
  const asked = pending ? { ...options, ...asPrompted(pending, project.root) } : options;
  const rubric = { text: "", key: pending?.rubric ?? "" };
  const brief = { pass, rubric, summary: pending?.summary, reviewer: pending && HOST_REVIEWER };
  const answerFile =
    options.textFile === undefined ? "" : relativePath(project.root, resolve(place.cwd, options.textFile));
  const isAnswerNew = pending?.subject.files.every(({ path }) => path !== answerFile);
  const scene = await setScene(place, pass, asked, {
    subject: pending?.subject,
    file: isAnswerNew ? options.textFile : undefined,
  });
  const job = await prepareJob(place, scene, brief, asked);
  if (pending) refuseIfChanged(pending, job);

  // A person seldom quotes, so a true line is enough.
  const faults = objectTo(answer, job.history.open, job).filter(({ kind }) => kind !== "unquoted");
  if (faults.length > 0) {
    const cause = `the review was not recorded: ${faults.map(({ text }) => text).join(" ")}`;
    throw new CannotGrade("UNGROUNDED", cause, "Correct the review and record it again.");
  }
  const isUnprompted = pending === undefined && findPass(pass.name) !== undefined;
  const report = await conclude(pending ? { ...job, subject: pending.subject } : job, {
    ...merge([settle(answer, job.history.open, job)], job),
    reviewer: options.reviewer,
    model: options.model || undefined,
    coverage: pending?.coverage,
    promptSource:
      options.promptSource?.trim() || (pending ? `review ${pass.name} --print-prompt` : "review record-review"),
    isUnprompted,
    notices: isUnprompted && job.settings.gate?.strict ? [noPrompt(pass.name)] : [],
    body,
  });
  await forgetPrompt(job);
  const isInTheWay = isAnswerNew && job.files.paths.includes(answerFile);
  const notice = isInTheWay
    ? `Remove ${answerFile}, or the gate will take it for a change since the review.`
    : undefined;
  return withNotices(report, job.subject.notice, notice);
}

function noPrompt(pass: string): string {
  return `No prompt was printed for this answer here, so the gate will warn of it. \`review ${pass} --print-prompt\` prints one.`;
}

function readAnswer(body: string, stated: string | undefined): Answer {
  if (body.trim() === "") {
    throw new CannotGrade("BAD_ANSWER", "the review is blank", "Give its text with --summary-file.");
  }
  if (stated !== undefined && !isVerdict(stated)) {
    throw misuse(`unknown verdict "${stated}"`, suggest(stated, VERDICTS));
  }
  const { verdict = stated, ...rest } = parseEnvelope(body);
  if (verdict === undefined) {
    throw new CannotGrade(
      "BAD_ANSWER",
      "the review has no VERDICT line",
      `Add one, or give --verdict ${VERDICTS.join("|")}.`,
    );
  }
  if (stated === "pass" && verdict !== "pass") {
    throw misuse(`--verdict pass contradicts the review's "VERDICT: ${verdict}"`, "Leave --verdict out.");
  }
  return { ...rest, verdict: stated ?? verdict };
}

function asPrompted({ subject, force, branch }: PendingPrompt, root: string): SubjectOptions {
  return { deliverables: subject.deliverables?.map((path) => join(root, path)), force, branch };
}

function refuseIfChanged(pending: PendingPrompt, { subject, keys, target, pass }: Job): void {
  const differing = differingFiles(hashesOf(pending.subject), hashesOf(subject));
  // An edit turns a subject of the whole project into one of that file, and the others have only dropped out.
  const edited = differing.filter((path) => subject.files.some((file) => file.path === path));
  const changed = subject.scope === pending.subject.scope || edited.length === 0 ? differing : edited;
  const isSameTask =
    subject.requirements === pending.subject.requirements && keys.background === pending.keys.background;
  if (target && !isSameTask) changed.push(target.file);
  if (changed.length === 0) return;
  const advice = `Run \`review ${pass.name} --print-prompt\` again, and have the work reviewed as it is now.`;
  throw new CannotGrade("SUBJECT_CHANGED", `${listSome(changed)} changed after the prompt was printed`, advice);
}
