import { plural } from "@jig/core/internal";
import type { ReviewFinding } from "@jig/workflow/internal";
import { firstLookPrompt, type Part } from "../prompt/compose.ts";
import { gatherMaterial, toParts } from "../prompt/parts.ts";
import { Budget } from "../reviewers/budget.ts";
import type { Answer, ModelReviewer, Question, Session } from "../reviewers/reviewer.ts";
import type { Job } from "../run/job.ts";
import type { Judgement } from "../run/conclude.ts";
import type { ModelOptions } from "../run/options.ts";
import { merge, objectTo, settle, type Outcome } from "./outcome.ts";
import { takeSecondLook } from "./second-look.ts";

const MOST_BATCHES = 20;
const SIDE_BY_SIDE = 4;

export async function judgeByModel(job: Job, reviewer: ModelReviewer, options: ModelOptions): Promise<Judgement> {
  const material = await gatherMaterial(job, MOST_BATCHES);
  const parts = toParts(job, material);
  const budget = new Budget(options.limits);
  const session: Session = { files: job.files, budget, cwd: job.cwd, model: options.model, command: options.command };
  const ask = (question: Question): Promise<Answer> => reviewer.ask(question, session);

  const outcomes: Outcome[] = [];
  const waiting = parts.entries();
  const work = async (): Promise<void> => {
    for (const [index, part] of waiting) outcomes[index] = await judgePart(job, part, ask, options);
  };
  try {
    await Promise.all(Array.from({ length: SIDE_BY_SIDE }, work));
  } finally {
    budget.close();
  }

  const outcome = merge(outcomes, job);
  const newNits = outcome.findings.filter((finding) => isNewNitAfterPass(finding, job));
  const leftOut =
    newNits.length > 0 ? [`Left out ${plural(newNits.length, "new nit")}, because the last review passed.`] : [];
  return {
    ...outcome,
    findings: outcome.findings.filter((finding) => !newNits.includes(finding)),
    reviewer: reviewer.name,
    model: session.answeredBy ?? session.model,
    tokens: reviewer.name === "command" ? undefined : budget.tokens,
    coverage: material.coverage,
    notices: [...(material.notices ?? []), ...leftOut],
  };
}

async function judgePart(
  job: Job,
  part: Part,
  ask: (question: Question) => Promise<Answer>,
  { secondLook, onProgress }: ModelOptions,
): Promise<Outcome> {
  onProgress(part.position ?? "reviewing");
  const answer = await ask({ ...firstLookPrompt(job, part), objections: (given) => objectTo(given, part.open, job) });
  const outcome = settle(answer, part.open, job);
  // A blocker gets one second look in its life. More would let enough runs refute anything.
  const isDue = ({ id, tag }: ReviewFinding): boolean =>
    tag === "blocker" && (outcome.unchallenged.includes(id) || !part.open.some((open) => open.id === id));
  const due = outcome.findings.filter(isDue);
  const unchallenged = due.map(({ id }) => id);
  if (due.length === 0 || !secondLook) return { ...outcome, unchallenged };

  onProgress("second look");
  const { refuted, failure } = await takeSecondLook(job, part, due, ask);
  if (failure) return { ...outcome, unchallenged, ungraded: [failure] };
  const findings = outcome.findings.map((finding): ReviewFinding => {
    const reason = refuted.get(finding.id);
    return reason === undefined ? finding : { ...finding, tag: "nit", refuted: reason };
  });
  const earlier = outcome.earlier.map(({ id, ...rest }) => {
    const reason = refuted.get(id);
    return reason === undefined ? { id, ...rest } : { id, outcome: "refuted", reason };
  });
  const isCleared = refuted.size > 0 && findings.every(({ tag }) => tag !== "blocker");
  return { ...outcome, verdict: isCleared ? "pass" : outcome.verdict, findings, earlier, unchallenged: [] };
}

/** A new nit, raised while the last ones were being mended. */
function isNewNitAfterPass(finding: ReviewFinding, { history, pass }: Job): boolean {
  if (history.round.kind !== "nits" || pass.material || finding.tag !== "nit" || finding.refuted !== undefined)
    return false;
  return !history.nits.includes(finding);
}
