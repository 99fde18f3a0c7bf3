import { isAbsolute, posix } from "node:path";
import { isInside, plural, relativePath, truncate } from "@jig/core/internal";
import type { RawFinding } from "@jig/workflow/internal";
import { linesOf } from "../project/files.ts";
import { maskSecrets } from "../project/secrets.ts";
import type { Objection } from "../reviewers/reviewer.ts";
import type { Job } from "../run/job.ts";
import { describeFinding } from "../text.ts";
import { findQuote } from "./quotes.ts";

/** A finding with only as much of its place as proved true, and what was wrong with the rest. */
interface Grounded {
  finding: RawFinding;
  fault?: Objection;
}

const QUOTE_CHARACTERS = 200;

/** Why blockers cannot stand as they are. A nit is never sent back: it only loses a place that is not true. */
export function objectToPlaces(findings: readonly RawFinding[], job: Job): Objection[] {
  return findings.flatMap((given) => {
    if (given.tag !== "blocker") return [];
    const { finding, fault } = ground(given, job);
    const objection = fault?.kind === "ungrounded" ? fault : (objectForPass(finding, job) ?? fault);
    if (objection === undefined) return [];
    return { ...objection, text: `The blocker "${truncate(describeFinding(given), 160)}" ${objection.text}.` };
  });
}

/** A blocker that only says that an earlier one is still open has that one's place. */
function objectForPass(blocker: RawFinding, job: Job): Objection | undefined {
  if (job.history.open.some(({ id }) => blocker.text.includes(id))) return undefined;
  const text = job.pass.ground?.(blocker, job);
  return text === undefined ? undefined : { kind: "ungrounded", text };
}

export function grounded(finding: RawFinding, job: Job): RawFinding {
  return ground(finding, job).finding;
}

function ground({ tag, file: given, line, quote, text: words }: RawFinding, { files, subject }: Job): Grounded {
  const text = maskSecrets(words);
  const nowhere = { tag, file: null, line: null, quote: null, text };
  const ungrounded = (finding: RawFinding, why: string): Grounded => ({
    finding,
    fault: { kind: "ungrounded", text: why },
  });
  if (given === null) {
    return line === null && quote === null
      ? { finding: nowhere }
      : ungrounded(nowhere, "has a line or a quote but names no file");
  }

  const file =
    isAbsolute(given) && isInside(files.root, given) ? relativePath(files.root, given) : posix.normalize(given);
  const inFile = { ...nowhere, file };
  const { text: source, refusal } = files.read(file);
  if (source === undefined) {
    // A deleted, binary or secret file of the subject can be at fault, and has no line that we could check.
    if (subject.files.some(({ path }) => path === file)) return { finding: inFile };
    const absent = { ...nowhere, text: `${given}: ${text}` };
    return line === null && quote === null
      ? { finding: absent }
      : ungrounded(absent, `names a file that cannot be read: ${refusal}`);
  }

  const lines = linesOf(source);
  if (line !== null && (line < 1 || line > lines.length)) {
    return ungrounded(inFile, `names line ${line}, but ${file} has ${plural(lines.length, "line")}`);
  }
  if (!quote?.trim()) {
    if (lines.length === 0) return { finding: inFile };
    // The line's own text lets the finding keep its id, and be found again when the code moves.
    const own = (line !== null && lines[line - 1]?.trim().slice(0, QUOTE_CHARACTERS)) || null;
    return {
      finding: { ...inFile, line, quote: own },
      fault: { kind: "unquoted", text: "needs a line and a quote of it" },
    };
  }
  for (const candidate of readingsOf(maskSecrets(quote))) {
    const found = findQuote(lines, candidate, line ?? 1);
    if (found !== undefined) return { finding: { ...inFile, line: found, quote: candidate } };
  }
  return ungrounded(inFile, `has a quote that is not in ${file}`);
}

/** The quote as given, then without the backticks, line numbers or diff signs that it may have been copied with. */
function readingsOf(quote: string): string[] {
  const plain = quote.trim().replace(/^(`+)([^]+)\1$/, "$2");
  return [quote.trim(), plain, plain.replace(/^(\d+\t)?\+?/gm, "")];
}
