import type { Ungraded } from "@jig/core/internal";
import {
  identify,
  TAGS,
  VERDICTS,
  type EarlierBlocker,
  type ReviewFinding,
  type Verdict,
} from "@jig/workflow/internal";
import { maskSecrets } from "../project/secrets.ts";
import type { Answer, Objection } from "../reviewers/reviewer.ts";
import type { Job } from "../run/job.ts";
import { grounded, objectToPlaces } from "./grounding.ts";
import { accountFor, objectToSilence } from "./open-blockers.ts";
import { pointAtSameCode } from "./quotes.ts";

/** An answer after our checks: its places are true, its findings have ids, and the open blockers are accounted for. */
export interface Outcome {
  verdict: Verdict;
  reasoning: string;
  notes: string;
  findings: ReviewFinding[];
  earlier: EarlierBlocker[];
  /** The ids of the blockers that are still owed a second look. */
  unchallenged: string[];
  ungraded: Ungraded[];
}

export function objectTo({ findings }: Answer, open: readonly ReviewFinding[], job: Job): Objection[] {
  const placed = findings.map((finding) => grounded(finding, job));
  return [...objectToPlaces(findings, job), ...objectToSilence(open, placed, job)];
}

export function settle(answer: Answer, open: readonly ReviewFinding[], job: Job): Outcome {
  const { waived, nits } = job.history;
  const placed = answer.findings.map((finding) => grounded(finding, job));
  const { earlier, standing, rest } = accountFor(open, placed, job);
  const known = [...job.history.open, ...waived, ...nits];
  const fresh = rest.filter(
    (finding) => !known.some((old) => old.tag === finding.tag && pointAtSameCode(old, finding, job.files)),
  );
  return {
    verdict: answer.verdict,
    reasoning: maskSecrets(answer.reasoning),
    notes: maskSecrets(answer.notes ?? ""),
    findings: [...standing, ...identify(job.pass.name, [...known, ...fresh]).slice(known.length)],
    earlier,
    unchallenged: job.history.unchallenged.filter((id) => standing.some((blocker) => blocker.id === id)),
    ungraded: [],
  };
}

/** One outcome from those of the parts, with what the last review left on record. */
export function merge(outcomes: readonly Outcome[], { history }: Job): Outcome {
  const found = outcomes.flatMap(({ findings }) => findings);
  const isMended = ({ id }: ReviewFinding): boolean =>
    found.some(({ tag, text }) => tag === "strength" && text.includes(id));
  const all = [...found, ...history.waived, ...history.nits.filter((nit) => !isMended(nit))];
  const gravestFirst = all.toSorted((a, b) => TAGS.indexOf(a.tag) - TAGS.indexOf(b.tag));
  const distinct = (key: "reasoning" | "notes"): string =>
    [...new Set(outcomes.map((part) => part[key]))].join(" ").trim();
  const waived = history.waived.map(({ id }) => ({ id, outcome: "waived", reason: "Its waiver is in force." }));
  return {
    verdict: VERDICTS.findLast((verdict) => outcomes.some((part) => part.verdict === verdict)) ?? "pass",
    reasoning: distinct("reasoning"),
    notes: distinct("notes"),
    findings: gravestFirst.filter(({ id }, index) => gravestFirst.findIndex((other) => other.id === id) === index),
    earlier: [...outcomes.flatMap(({ earlier }) => earlier), ...waived],
    unchallenged: outcomes.flatMap(({ unchallenged }) => unchallenged),
    ungraded: outcomes.flatMap(({ ungraded }) => ungraded).slice(0, 1),
  };
}
