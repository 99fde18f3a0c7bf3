import { join } from "node:path";
import { CannotGrade, listSome, misuse, oneLine, writeAtomic } from "@jig/core/internal";
import { timestamp, type Evidence } from "../evidence/evidence.ts";
import { isBlocker, type ReviewFinding } from "../evidence/finding.ts";
import { findAuthor } from "../project/author.ts";
import { withLock } from "../project/lock.ts";
import { specsFolder, type Project } from "../project/project.ts";
import { PASS_NAMES } from "../specs/passes.ts";
import type { Slice } from "../specs/slice.ts";
import { reviewCommand } from "./advice.ts";
import { compareWithToday } from "./freshness.ts";
import { Ledger } from "./ledger.ts";
import { loadPolicy } from "./policy.ts";
import { hashPointedCode, readSource, readWaivers, renderWaivers, waiversPath, type Waiver } from "./waivers.ts";

export interface WaiveOptions {
  /** The slices among whose evidence the finding is. */
  slices: readonly Slice[];
  /** A blocker's id, or its first four or more digits. */
  finding: string;
  reason: string;
}

interface Found {
  slice: Slice;
  evidence: Evidence;
  finding: ReviewFinding;
}

/** Records who disputes a blocker and why, in a file beside the slice's evidence. */
export async function waive(project: Project, options: WaiveOptions): Promise<{ file: string; waiver: Waiver }> {
  const reason = oneLine(options.reason);
  if (reason === "") throw misuse("a waiver needs a reason", 'Add --reason "why the reviewer is wrong".');
  const ledger = new Ledger(project, await loadPolicy(project));
  const { slice, evidence, finding } = await findBlocker(ledger, options);
  const { file, line, text } = finding;
  const source = file === null ? "" : await readSource(ledger.tree.checkout, file);
  await refuseUnseenCode(ledger, { slice, evidence, finding });
  const quote = finding.quote ?? (source.split("\n")[(line ?? 0) - 1] || null);
  const waiver: Waiver = {
    finding: finding.id,
    pass: evidence.pass,
    by: await findAuthor(project),
    at: timestamp(),
    reason,
    text,
    file,
    quote,
    code: await hashPointedCode(ledger.tree.checkout, { file, quote }, evidence),
  };
  await withLock(join(project.root, specsFolder(project)), async () => {
    const others = (await readWaivers(project, slice)).filter((other) => other.finding !== finding.id);
    writeAtomic(join(project.root, waiversPath(slice)), renderWaivers(slice, [...others, waiver]));
  });
  return { file: waiversPath(slice), waiver };
}

/** Otherwise the waiver would be tied to code that the reviewer never saw. */
async function refuseUnseenCode(ledger: Ledger, { slice, evidence, finding }: Found): Promise<void> {
  const { hashes, pass } = evidence;
  for (const [path, hash] of Object.entries(hashes?.files ?? {})) {
    if (!hashes || (finding.file ?? path) !== path || (await ledger.tree.checkout.hasHash(path, hash))) continue;
    if (finding.file === null && !(await ledger.filesJudgedBy(pass))(path)) continue;
    if ((await (await compareWithToday(ledger, slice, hashes)).reviewed.saw(path)).kind === "all") continue;
    const advice = `Run \`${await reviewCommand(ledger, slice, pass)}\` first.`;
    throw new CannotGrade("EVIDENCE_STALE", `${path} has changed since the review that found ${finding.id}`, advice);
  }
}

async function findBlocker(ledger: Ledger, { slices, finding: typed }: WaiveOptions): Promise<Found> {
  const all: Found[] = [];
  for (const slice of slices) {
    for (const pass of PASS_NAMES) {
      const { evidence } = await ledger.lookUp(slice, pass);
      if (evidence) all.push(...evidence.findings.map((finding) => ({ slice, evidence, finding })));
    }
  }
  const wanted = typed.toLowerCase();
  const matches = all.filter(({ finding: { id } }) => id === wanted || (wanted.length >= 4 && id.startsWith(wanted)));
  const blockers = matches.filter(({ finding }) => isBlocker(finding));
  const unfinished = blockers.filter(({ slice }) => slice.status !== "DONE");
  const [match, ...others] = unfinished.length > 0 ? unfinished : blockers;
  if (match && others.length === 0) return match;

  const list = (found: Found[]): string =>
    listSome(found.map(({ slice, evidence, finding }) => `${finding.id} (${slice.id} ${evidence.pass})`));
  if (match) {
    const advice = `Give the spec, the slice and the whole id of one of: ${list([match, ...others])}.`;
    throw new CannotGrade("AMBIGUOUS_FINDING", `several blockers match "${typed}"`, advice);
  }
  const open = all.filter(({ slice, finding }) => isBlocker(finding) && slice.status !== "DONE");
  const cause = matches[0]
    ? `${typed} is a ${matches[0].finding.tag}, not a blocker`
    : `no finding has the id "${typed}"`;
  throw new CannotGrade(
    "NO_SUCH_FINDING",
    cause,
    open.length > 0 ? `The blockers are: ${list(open)}.` : "There is no blocker to waive.",
  );
}
