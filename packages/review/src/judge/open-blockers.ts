import { truncate } from "@jig/core/internal";
import type { EarlierBlocker, RawFinding, ReviewFinding } from "@jig/workflow/internal";
import type { Objection } from "../reviewers/reviewer.ts";
import type { Job } from "../run/job.ts";
import { describeFinding } from "../text.ts";
import { isUntouched } from "./history.ts";
import { pointAtSameCode, relocate } from "./quotes.ts";

export interface Account {
  /** What became of each open blocker. */
  earlier: EarlierBlocker[];
  /** Those that are open still, under their old ids. */
  standing: ReviewFinding[];
  /** The findings that are about no open blocker. */
  rest: RawFinding[];
}

const PASSED_OVER = "The review did not say what became of it.";

/** A blocker closes only when something changed, and the reviewer says that this mended it or its code is gone. */
export function accountFor(open: readonly ReviewFinding[], findings: readonly RawFinding[], job: Job): Account {
  const account: Account = { earlier: [], standing: [], rest: [...findings] };
  const namesOne = ({ text }: RawFinding): boolean => open.some(({ id }) => text.includes(id));
  for (const blocker of open) {
    const isAbout = (finding: RawFinding): boolean =>
      namesOne(finding)
        ? finding.text.includes(blocker.id)
        : finding.tag === "blocker" && pointAtSameCode(finding, blocker, job.files);
    const about = findings.filter(isAbout);
    const repeated = about.find(({ tag }) => tag === "blocker");
    const mended = about.find(({ tag }) => tag === "strength");
    account.rest = account.rest.filter((finding) => !about.includes(finding));
    const settle = (outcome: "open" | "fixed" | "gone", reason: string): void => {
      account.earlier.push({ id: blocker.id, outcome, reason });
      if (outcome === "open") account.standing.push(placeNow(blocker, repeated, job));
    };
    if (repeated) settle("open", withoutId(repeated.text, blocker.id));
    else if (isUntouched(job.history.round)) settle("open", "Nothing has changed since it was raised.");
    else if (mended) settle("fixed", withoutId(mended.text, blocker.id));
    else if (isGone(blocker, job))
      settle("gone", "The code that it pointed at has changed, and it was not raised again.");
    else settle("open", PASSED_OVER);
  }
  return account;
}

export function objectToSilence(
  open: readonly ReviewFinding[],
  findings: readonly RawFinding[],
  job: Job,
): Objection[] {
  const { earlier } = accountFor(open, findings, job);
  return open
    .filter((_, index) => earlier[index]?.reason === PASSED_OVER)
    .map((blocker) => ({
      kind: "unaccounted",
      text:
        `Say what became of open blocker ${blocker.id} (${truncate(describeFinding(blocker), 160)}): add the finding ` +
        `"[strength] ${blocker.id}: what mended it" or "[blocker] ${blocker.id}: what is still wrong".`,
    }));
}

function isGone(blocker: ReviewFinding, job: Job): boolean {
  if (blocker.file === null) return false;
  return blocker.quote === null ? job.history.edited.includes(blocker.file) : follow(blocker, job) === undefined;
}

/** The blocker at the place where its code is now: in its file, or, where that file is gone, in another that changed. */
function follow(blocker: ReviewFinding, { files, history }: Job): ReviewFinding | undefined {
  if (blocker.file === null || blocker.quote === null) return blocker;
  const places = files.read(blocker.file).text === undefined ? history.edited : [blocker.file];
  return places.flatMap((file) => relocate({ ...blocker, file }, files) ?? [])[0];
}

function placeNow(blocker: ReviewFinding, repeated: RawFinding | undefined, job: Job): ReviewFinding {
  if (repeated?.quote) return { ...blocker, file: repeated.file, line: repeated.line, quote: repeated.quote };
  // With its quote gone, it would pass for mended next time, though the reviewer has said that it is not.
  return follow(blocker, job) ?? { ...blocker, line: null, quote: null };
}

function withoutId(text: string, id: string): string {
  return text.startsWith(id) ? text.slice(id.length).replace(/^[\s:—–-]+/, "") : text;
}
