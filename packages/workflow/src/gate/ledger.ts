import { memoize, toUngraded } from "@jig/core/internal";
import type { Evidence, Hashes } from "../evidence/evidence.ts";
import { isBlocker, type ReviewFinding } from "../evidence/finding.ts";
import { evidencePath, readEvidence } from "../evidence/store.ts";
import type { Project } from "../project/project.ts";
import { findDecision } from "../specs/decisions.ts";
import { readSpecs } from "../specs/list.ts";
import { requirementsHash } from "../specs/requirements.ts";
import { idOf, type Slice } from "../specs/slice.ts";
import { WorkTree, type WorkTreeOptions } from "../subject/work-tree.ts";
import { findTool } from "../tools/catalog.ts";
import type { Policy } from "./policy.ts";
import { hashPointedCode, readWaivers, type Waiver } from "./waivers.ts";

export interface LedgerOptions extends Omit<WorkTreeOptions, "isExcluded"> {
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

  constructor(project: Project, policy: Policy, { all, ...options }: LedgerOptions = {}) {
    this.project = project;
    this.policy = policy;
    this.tree = new WorkTree(project, { ...options, isExcluded: policy.isExcluded });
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
      const holds =
        waiver && (isSettled || waiver.code === (await hashPointedCode(this.tree.checkout, waiver, evidence)));
      if (holds) blockers.waived.push({ finding, waiver });
      else blockers.open.push({ finding, lapsed: waiver });
    }
    return blockers;
  }

  /** The evidence of a pass, for any slice, that has hashes and would clear the gate if it were fresh. */
  readonly passingEvidence = memoize(async (pass: string) => {
    const found: { path: string; evidence: Evidence; hashes: Hashes }[] = [];
    for (const slice of this.allSlices()) {
      const { evidence } = await this.lookUp(slice, pass);
      if (!evidence?.hashes || (this.policy.requireModel && isFromRules(evidence))) continue;
      const { open, waived } = await this.blockersOf(slice, evidence);
      if (open.length > 0 || (waived.length === 0 && verdictAgainst(evidence) !== undefined)) continue;
      found.push({ path: evidencePath(slice, pass), evidence, hashes: evidence.hashes });
    }
    return found;
  });

  /** Tests whether a pass judges a file. */
  readonly filesJudgedBy = memoize(
    async (pass: string): Promise<(path: string) => boolean> =>
      (await findTool(pass)?.pass.judges?.(this.project.root)) ?? (() => true),
  );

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
