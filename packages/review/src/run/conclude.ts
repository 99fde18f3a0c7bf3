import { createEvidence, writeEvidence, type Evidence } from "@jig/workflow/internal";
import type { Outcome } from "../judge/outcome.ts";
import { lookAt } from "../prompt/sight.ts";
import { RULES } from "../reviewers/index.ts";
import type { Tokens } from "../reviewers/budget.ts";
import type { Job } from "./job.ts";
import { toReport, type ReportContext, type ReviewReport } from "./report.ts";

/** An outcome, with who reached it and at what cost. */
export interface Judgement extends Outcome {
  reviewer: string;
  model?: string;
  tokens?: Tokens;
  coverage?: string;
  notices: string[];
  promptSource?: string;
  /** It answers no prompt that we printed, though its pass has one. */
  isUnprompted?: boolean;
  /** A recorded review's own text. */
  body?: string;
}

/** Writes the evidence. It is the only write of a review, and comes last, so a failure leaves the earlier file whole. */
export async function conclude(job: Job, judgement: Judgement): Promise<ReviewReport> {
  const { unchallenged, ungraded, notices, tokens, promptSource, isUnprompted, ...written } = judgement;
  const { pass, target, subject, history } = job;
  const evidence = createEvidence({
    ...written,
    target,
    subject,
    pass: pass.name,
    promptSource:
      promptSource ??
      ["review", pass.name, target?.file, target?.kind === "slice" && target.id].filter(Boolean).join(" "),
    rubric: job.rubric.key || undefined,
    summary: job.summary,
    tokens: tokens && { ...tokens },
    extra: {
      ...job.keys,
      ...(judgement.reviewer !== RULES && !isUnprompted && !pass.material && (await findDoubts(job))),
      no_second_look: unchallenged.length > 0 ? unchallenged : undefined,
      nit_round: history.round.kind === "nits" || undefined,
      no_prompt: isUnprompted || undefined,
    },
  });
  writeEvidence(job.project, job.path, evidence);
  return reportOn(job, evidence, { reused: false, notices, ungraded });
}

/** Of the whole subject, since a re-review stands for the earlier rounds too. */
async function findDoubts(job: Job): Promise<Record<string, string[] | undefined>> {
  const sights = await lookAt(
    job,
    job.subject.files.filter(({ kind }) => kind !== "deleted"),
  );
  const paths = (wanted: string): string[] | undefined => {
    const found = sights.filter(({ doubt }) => doubt === wanted).map(({ path }) => path);
    return found.length > 0 ? found : undefined;
  };
  return { not_seen: paths("unseen"), marked_generated: paths("marked") };
}

export async function reportOn(
  job: Job,
  evidence: Evidence,
  context: Omit<ReportContext, "root" | "path" | "waived">,
): Promise<ReviewReport> {
  const waived = evidence.verdict === "pass" ? [] : await job.findWaived();
  return toReport(evidence, { ...context, root: job.project.root, path: job.path, waived });
}
