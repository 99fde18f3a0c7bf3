import { join } from "node:path";
import { isFile } from "@jig/core/internal";
import { differingFiles, hashesOf, type Evidence, type ReviewFinding, type Subject } from "@jig/workflow/internal";
import type { ProjectFiles } from "../project/files.ts";
import { RULES } from "../reviewers/index.ts";
import { relocate } from "./quotes.ts";

/** What the last evidence of a pass means for this review. */
export interface History {
  /** The same question was put to the same reviewer, and nothing has changed. */
  repeats?: Evidence;
  /** Set on a re-review: the only files that need judging. */
  changed?: string[];
  /** Every file that is not as the last review saw it. */
  edited: string[];
  /** Nothing has changed that could have mended a blocker. */
  isUntouched: boolean;
  /** The last review passed with nits, and this one judges what was done about them. */
  isNitRound: boolean;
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
  /** Evidence holds both of these hashes, under these names. */
  keys: { setup?: string; background?: string };
  force: boolean;
}

const NO_HISTORY: History = {
  edited: [],
  isUntouched: false,
  isNitRound: false,
  open: [],
  unchallenged: [],
  waived: [],
  nits: [],
};

export function readHistory(earlier: Earlier | undefined, now: Present): History {
  if (earlier === undefined) return NO_HISTORY;
  const { evidence } = earlier;
  const { hashes, extra = {} } = evidence;
  const { subject, keys } = now;
  const edited = hashes ? differingFiles(hashes.files, hashesOf(subject)) : [];
  const isSameTask =
    hashes !== undefined && hashes.requirements === subject.requirements && extra.background === keys.background;
  const isUntouched = isSameTask && edited.length === 0 && evidence.summary === now.summary;
  const isSameScope = hashes?.scope === subject.scope && String(hashes.deliverables) === String(subject.deliverables);
  const isComparable =
    isSameTask && isSameScope && keys.setup !== undefined && extra.setup === keys.setup && !now.force;

  const blockers = lastingBlockers(evidence);
  // A verdict that no blocker explains cannot be lifted by a look at a few files.
  const isExplained = evidence.verdict === "pass" || blockers.length > 0;
  const changed = isComparable && isExplained && edited.length > 0 && evidence.reviewer !== RULES ? edited : undefined;
  const nits = changed ? evidence.findings.filter(({ tag }) => tag === "nit") : [];
  // A waiver with no file to hold on to ends with the hashes that it was given for, which this review replaces.
  const keepsHashes = hashes !== undefined && hashes.requirements === subject.requirements && edited.length === 0;
  const staysWaived = ({ id, file }: ReviewFinding): boolean =>
    earlier.waived.includes(id) && (keepsHashes || (file !== null && isFile(join(now.files.root, file))));
  const open = blockers.filter((blocker) => !staysWaived(blocker));
  return {
    repeats: isComparable && isUntouched && !earlier.isStale ? evidence : undefined,
    changed,
    edited,
    isUntouched,
    isNitRound: evidence.verdict === "pass" && (nits.length > 0 || (changed !== undefined && extra.nit_round === true)),
    open,
    unchallenged: Array.isArray(extra.no_second_look) ? extra.no_second_look.map(String) : [],
    waived: blockers.filter((blocker) => !open.includes(blocker)).map((kept) => relocate(kept, now.files) ?? kept),
    nits: nits.flatMap((nit) => relocate(nit, now.files) ?? []),
  };
}

/** The blockers that the next review must answer for. */
function lastingBlockers({ findings, reviewer, earlier = [], hashes, verdict }: Evidence): ReviewFinding[] {
  // The Python jig's passing records often list a blocker that was already mended.
  if (hashes === undefined && verdict === "pass") return [];
  const blockers = findings.filter(({ tag }) => tag === "blocker");
  // Those of `rules` only repeat a summary, and the next summary speaks for itself. What it carried for a model lasts.
  return reviewer === RULES ? blockers.filter(({ id }) => earlier.some((entry) => entry.id === id)) : blockers;
}
