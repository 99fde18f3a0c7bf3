import { join } from "node:path";
import { isFile } from "@jig/core/internal";
import {
  differingFiles,
  hashesOf,
  type Evidence,
  type Hashes,
  type ReviewFinding,
  type Subject,
} from "@jig/workflow/internal";
import type { ProjectFiles } from "../project/files.ts";
import { RULES } from "../reviewers/index.ts";
import { relocate } from "./quotes.ts";

/** How this review stands to the last one of its pass. */
export type Round =
  /** Everything is judged: there is no last review, or it cannot be built on. */
  | { kind: "whole" }
  /** The same question was put to the same reviewer, and nothing has changed. Nobody is asked. */
  | { kind: "repeat"; evidence: Evidence }
  /** Everything is judged again, though nothing has changed that could have mended a blocker. */
  | { kind: "second-opinion" }
  /** Only the files that changed are judged. After a pass with nits, they hold what was done about those. */
  | { kind: "follow-up" | "nits"; changed: string[] };

/** What the last evidence of a pass means for this review. */
export interface History {
  round: Round;
  /** Every file that is not as the last review saw it. */
  edited: string[];
  open: ReviewFinding[];
  /** The ids of open blockers that have had no second look. */
  unchallenged: string[];
  /** Blockers that stay on record for the gate, which knows their waivers. */
  waived: ReviewFinding[];
  /** The nits that a re-review keeps. */
  nits: ReviewFinding[];
}

export interface Earlier {
  evidence: Evidence;
  waived: readonly string[];
  /** The gate would not take it, whatever its hashes say: the slice was reopened, for one. */
  isStale: boolean;
}

/** All that decides whether this review is the last one over again. */
export interface Present {
  subject: Subject;
  files: ProjectFiles;
  summary: string | undefined;
  /** Evidence holds these hashes, under these names. */
  keys: { setup?: string; background?: string; context?: string };
  force: boolean;
}

const NO_HISTORY: History = { round: { kind: "whole" }, edited: [], open: [], unchallenged: [], waived: [], nits: [] };

export function readHistory(earlier: Earlier | undefined, now: Present): History {
  if (earlier === undefined) return NO_HISTORY;
  const { evidence } = earlier;
  const edited = evidence.hashes ? differingFiles(evidence.hashes.files, hashesOf(now.subject)) : [];
  const round = findRound(earlier, now, edited);
  const blockers = lastingBlockers(evidence);
  const open = blockers.filter((blocker) => !staysWaived(blocker, earlier, now, edited));
  const nits = changedIn(round) ? evidence.findings.filter(({ tag }) => tag === "nit") : [];
  const unchallenged = evidence.extra?.no_second_look;
  return {
    round,
    edited,
    open,
    unchallenged: Array.isArray(unchallenged) ? unchallenged.map(String) : [],
    waived: blockers.filter((blocker) => !open.includes(blocker)).map((kept) => relocate(kept, now.files) ?? kept),
    nits: nits.flatMap((nit) => relocate(nit, now.files) ?? []),
  };
}

/** The only files that a round judges. Undefined where it judges all. */
export function changedIn(round: Round): string[] | undefined {
  return "changed" in round ? round.changed : undefined;
}

export function isUntouched({ kind }: Round): boolean {
  return kind === "repeat" || kind === "second-opinion";
}

function findRound({ evidence, isStale }: Earlier, now: Present, edited: string[]): Round {
  const { hashes, extra = {} } = evidence;
  if (!hashes || hashes.requirements !== now.subject.requirements || extra.background !== now.keys.background) {
    return { kind: "whole" };
  }
  if (edited.length === 0) {
    if (evidence.summary !== now.summary) return { kind: "whole" };
    // New words about the same code mend no blocker.
    if (extra.context !== now.keys.context) return { kind: "second-opinion" };
    return isSameQuestion(evidence, now) && !isStale ? { kind: "repeat", evidence } : { kind: "second-opinion" };
  }
  const rebased = filesWithNewBase(hashes, now.subject);
  if (!isSameQuestion(evidence, now) || !canBeBuiltOn(evidence) || rebased === undefined) return { kind: "whole" };
  const hadNits = extra.nit_round === true || evidence.findings.some(({ tag }) => tag === "nit");
  const changed = [...new Set([...edited, ...rebased])].sort();
  return { kind: evidence.verdict === "pass" && hadNits ? "nits" : "follow-up", changed };
}

/** The same reviewer, rubric and scope, and the user did not ask for a new look. */
function isSameQuestion({ hashes, extra }: Evidence, { subject, keys, force }: Present): boolean {
  const isSameScope = hashes?.scope === subject.scope && String(hashes.deliverables) === String(subject.deliverables);
  return isSameScope && keys.setup !== undefined && extra?.setup === keys.setup && !force;
}

/** A verdict that no blocker explains cannot be lifted by a look at a few files. */
function canBeBuiltOn(evidence: Evidence): boolean {
  return evidence.reviewer !== RULES && (evidence.verdict === "pass" || lastingBlockers(evidence).length > 0);
}

/** A file can keep its content and get another patch, as when a merge drops a fix. Undefined where we cannot tell which. */
function filesWithNewBase({ base, patches }: Hashes, subject: Subject): string[] | undefined {
  if (patches === undefined) return base?.commit === subject.base?.commit ? [] : undefined;
  const today = Object.entries(subject.patches ?? {});
  return today.filter(([path, { before }]) => patches[path]?.before !== before).map(([path]) => path);
}

/** A waiver for a finding with no file expires when any reviewed file changes. */
function staysWaived({ id, file }: ReviewFinding, earlier: Earlier, now: Present, edited: string[]): boolean {
  const { hashes } = earlier.evidence;
  const keepsHashes = hashes !== undefined && hashes.requirements === now.subject.requirements && edited.length === 0;
  return earlier.waived.includes(id) && (keepsHashes || (file !== null && isFile(join(now.files.root, file))));
}

/** The blockers that the next review must answer for. */
function lastingBlockers({ findings, reviewer, earlier = [], hashes, verdict }: Evidence): ReviewFinding[] {
  // The Python jig's passing records often list a blocker that was already mended.
  if (hashes === undefined && verdict === "pass") return [];
  const blockers = findings.filter(({ tag }) => tag === "blocker");
  // Those of `rules` only repeat a summary, and the next summary speaks for itself. What it carried for a model lasts.
  return reviewer === RULES ? blockers.filter(({ id }) => earlier.some((entry) => entry.id === id)) : blockers;
}
