import { toUngraded } from "@jig/core/internal";
import { parseTime, type Evidence } from "../evidence/evidence.ts";
import { isBlocker, type ReviewFinding } from "../evidence/finding.ts";
import { evidencePath, readEvidence } from "../evidence/store.ts";
import type { Project } from "../project/project.ts";
import { findDecision } from "../specs/decisions.ts";
import { readSpecs } from "../specs/list.ts";
import { requirementsHash } from "../specs/requirements.ts";
import { idOf, type Slice } from "../specs/slice.ts";
import { memoize } from "../memoize.ts";
import { WorkTree, type WorkTreeOptions } from "../subject/work-tree.ts";
import type { Policy } from "./policy.ts";
import { hashPointedCode, readWaivers, type Waiver } from "./waivers.ts";

export interface LedgerOptions {
  base?: WorkTreeOptions["base"];
  /** The slices that will be judged. */
  judged: readonly Slice[];
  /** Every slice of the project, where the caller has read them already. */
  all?: readonly Slice[];
}

export type Lookup = { evidence: Evidence; fault?: undefined } | { evidence?: undefined; fault?: string };

export interface Blockers {
  open: { finding: ReviewFinding; lapsed: Waiver | undefined }[];
  waived: { finding: ReviewFinding; waiver: Waiver }[];
}

/** A project's evidence and files at one moment. Whatever is asked of it is read once. */
export class Ledger {
  readonly project: Project;
  readonly policy: Policy;
  readonly tree: WorkTree;
  readonly allSlices: () => readonly Slice[];

  constructor(project: Project, policy: Policy, { base, judged, all }: LedgerOptions) {
    this.project = project;
    this.policy = policy;
    this.tree = new WorkTree(project, { base, isExcluded: policy.isExcluded, slices: judged });
    this.allSlices = memoize(() => all ?? readSpecs(project).slices);
  }

  readonly slicesWithId = memoize((id: string) => this.allSlices().filter((slice) => slice.id === id));

  readonly decision = memoize((number: number) => findDecision(this.project, number));

  readonly requirementsOf = memoize(requirementsHash);

  /** The evidence that a slice has for a pass, or why the file in its place is none. */
  async lookUp(slice: Slice, pass: string): Promise<Lookup> {
    const path = evidencePath(slice, pass);
    const found = await this.#read(path);
    const { evidence } = found;
    if (!evidence) return found;
    if (evidence.pass !== pass) return { fault: `${path} is evidence of the ${evidence.pass} pass` };
    if (idOf(evidence.slice ?? "").toLowerCase() !== slice.id.toLowerCase()) {
      return { fault: `${path} is evidence for another slice (${evidence.slice ?? `adr-${evidence.adr}`})` };
    }
    return found;
  }

  /** Where `isSettled`, the code is not looked at, so no waiver lapses. */
  async blockersOf(slice: Slice, evidence: Evidence, isSettled = false): Promise<Blockers> {
    const blockers: Blockers = { open: [], waived: [] };
    for (const finding of evidence.findings.filter(isBlocker)) {
      const waivers = await readWaivers(this.project, slice);
      const waiver = waivers.findLast((entry) => entry.finding === finding.id && entry.pass === evidence.pass);
      const holds = waiver && (isSettled || waiver.code === (await hashPointedCode(this.project, waiver, evidence)));
      if (holds) blockers.waived.push({ finding, waiver });
      else blockers.open.push({ finding, lapsed: waiver });
    }
    return blockers;
  }

  /** For each file, the time of the latest passing evidence of a pass, for any slice, that holds its present hash. */
  readonly vouchedAt = memoize(async (pass: string): Promise<Map<string, number>> => {
    const times = new Map<string, number>();
    for (const slice of this.allSlices()) {
      const { evidence } = await this.lookUp(slice, pass);
      if (!evidence?.hashes || (this.policy.requireModel && isFromRules(evidence))) continue;
      const { open, waived } = await this.blockersOf(slice, evidence);
      if (open.length > 0 || (waived.length === 0 && verdictAgainst(evidence) !== undefined)) continue;
      const time = parseTime(evidence.reviewedAt);
      for (const [path, hash] of Object.entries(evidence.hashes.files)) {
        if (time > (times.get(path) ?? -Infinity) && hash === (await this.tree.hashOf(path))) times.set(path, time);
      }
    }
    return times;
  });

  readonly #read = memoize(async (path: string): Promise<Lookup> => {
    try {
      return { evidence: await readEvidence(this.project, path) } as Lookup;
    } catch (error) {
      const { code, cause } = toUngraded(error);
      if (code !== "BAD_EVIDENCE") throw error;
      return { fault: cause };
    }
  });
}

export function isFromRules({ reviewer }: Evidence): boolean {
  return /^rules\b/i.test(reviewer.trim());
}

/** The verdict that stands against evidence. In our own, the body must agree with the front matter. */
export function verdictAgainst({ verdict, hashes, bodyVerdict }: Evidence): string | undefined {
  const written = hashes && verdict === "pass" ? (bodyVerdict ?? verdict) : verdict;
  return written === "pass" ? undefined : written;
}
