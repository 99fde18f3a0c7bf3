import { join } from "node:path";
import {
  isFile,
  isInside,
  relativePath,
  toUngraded,
  withCommitCopy,
  type Change,
  type CommitCopy,
  type Finding,
  type Ungraded,
} from "@jig/core/internal";
import type { Graded, Linted } from "../lint.ts";
import { OPAQUE_FAILURE } from "../override/read.ts";
import { lineReader } from "../projects/lines.ts";
import type { Tree } from "../projects/tree.ts";
import type { HealthFinding } from "../report.ts";
import type { Runner } from "../run/job.ts";
import type { Limit } from "../run/limit.ts";
import { findingsAtBase } from "./baseline.ts";
import type { Difference } from "./difference.ts";
import { findOld } from "./match.ts";
import { overlaySettings } from "./settings.ts";

interface Means {
  difference: Difference;
  settings: Change[];
  runner: Runner;
  limit: Limit;
}

/** One project's findings on their way to being called old or new. */
interface Comparison {
  graded: Graded;
  /** Those that the base may have had, with paths from the top of the repository. */
  candidates: (Finding & { original: HealthFinding })[];
  old: Set<HealthFinding>;
  /** Whether the base could be linted, and if not, why. */
  isCompared: boolean;
  failure?: Ungraded;
}

/**
 * Lints a copy of the base, and calls old what it had. Where the change touches lint settings, the base is linted under
 * today's as well: its own may be broken or absent, and a new rule does not make old code new.
 */
export async function separateOld(linted: Linted[], tree: Tree, ref: string, means: Means): Promise<Linted[]> {
  const { difference, settings, limit } = means;
  const listed = new Set(tree.files);
  const states = linted.map((one) => ("findings" in one ? begin(one, tree.root, listed, difference) : one));
  const open = (): Comparison[] =>
    states
      .filter((state) => "graded" in state)
      .filter(({ candidates, old }) => candidates.some(({ original }) => !old.has(original)));
  if (open().length > 0) {
    await withCommitCopy(difference.top, difference.commit, async (copy) => {
      const round = (): Promise<unknown> => Promise.all(open().map((one) => limit(() => compare(one, copy, means))));
      await round();
      if (settings.length === 0) return;
      await overlaySettings(difference, settings, copy);
      await round();
    });
  }
  return states.map((state) => ("graded" in state ? conclude(state, ref) : state));
}

function begin(graded: Graded, root: string, listed: Set<string>, { top, changes }: Difference): Comparison {
  // What git ignores is no part of any change, and is not in the copy of the base.
  const isIgnored = (file?: string): boolean =>
    file !== undefined && !listed.has(file) && isInside(root, file) && isFile(join(root, file));
  const comparable = graded.findings.filter(({ code }) => code !== OPAQUE_FAILURE);
  const old = new Set(comparable.filter(({ file }) => changes.length === 0 || isIgnored(file)));
  const candidates = comparable
    .filter((finding) => !old.has(finding))
    .map((original) => ({
      ...original,
      original,
      file: original.file && relativePath(top, join(root, original.file)),
    }));
  return { graded, candidates, old, isCompared: candidates.length === 0 };
}

async function compare(comparison: Comparison, copy: CommitCopy, { difference, runner }: Means): Promise<void> {
  try {
    const today = { findings: comparison.candidates, lineAt: lineReader(difference.top) };
    const base = {
      findings: await findingsAtBase(comparison.graded, copy, difference, runner),
      lineAt: lineReader(copy.root),
    };
    for (const { original } of findOld(today, base, difference)) comparison.old.add(original);
    comparison.isCompared = true;
  } catch (error) {
    comparison.failure = toUngraded(error);
    // A round that was cut short might have accounted for the rest.
    if (comparison.failure.code === "TIMEOUT") comparison.isCompared = false;
  }
}

function conclude({ graded, old, isCompared, failure }: Comparison, ref: string): Linted {
  const { project, launch, findings } = graded;
  if (isCompared || failure === undefined) {
    return { ...graded, findings: findings.filter((finding) => !old.has(finding)), old: [...old] };
  }
  if (failure.code === "TIMEOUT") return { project, launch, failure };
  const cause = `cannot tell which findings are new, since at ${ref} ${failure.cause}`;
  const advice = "Name a base that can be linted, or gate on every finding with --no-base.";
  return { project, launch, failure: { code: "BASE_NOT_LINTED", cause, advice } };
}
