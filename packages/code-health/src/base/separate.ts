import { join } from "node:path";
import {
  isError,
  isFile,
  isInside,
  listSome,
  positionOfNew,
  relativePath,
  toUngraded,
  withScratchCopy,
  type ChangedFile,
  type Finding,
  type ScratchCopy,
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
  settings: ChangedFile[];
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
  /** Those on untouched lines that the linter may not have reached at the base. They are neither old nor new. */
  unsure: HealthFinding[];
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
    await withScratchCopy(
      difference.top,
      { commit: difference.change.base.commit, withGenerated: true },
      async (copy) => {
        const round = (overlaid: string[]): Promise<unknown> =>
          Promise.all(open().map((one) => limit(() => compare(one, copy, overlaid, means))));
        await round([]);
        if (settings.length > 0) await round(await overlaySettings(difference, settings, copy));
      },
    );
  }
  return states.map((state) => ("graded" in state ? conclude(state, ref) : state));
}

function begin(graded: Graded, root: string, listed: Set<string>, { top, files: changes }: Difference): Comparison {
  // What git ignores is no part of any change.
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
  return { graded, candidates, old, isCompared: candidates.length === 0, unsure: [] };
}

/** The `overlaid` files of the copy are today's, so a finding in one says nothing of the base. */
async function compare(
  comparison: Comparison,
  copy: ScratchCopy,
  overlaid: string[],
  { difference, runner }: Means,
): Promise<void> {
  try {
    const today = { findings: comparison.candidates, lineAt: lineReader(difference.top) };
    const { findings, cutShort } = await findingsAtBase(comparison.graded, copy, difference, runner);
    const base = {
      findings: findings.filter(({ file = "" }) => !overlaid.includes(file)),
      lineAt: lineReader(copy.root),
    };
    for (const { original } of findOld(today, base, difference)) comparison.old.add(original);
    if (cutShort !== undefined && !comparison.isCompared) {
      const isUntouched = ({ file = "", line = 0 }: Finding): boolean =>
        "kept" in positionOfNew(difference.hunks.get(file) ?? [], line);
      comparison.unsure = comparison.candidates.filter(isUntouched).map(({ original }) => original);
      comparison.failure = {
        code: "BASE_NOT_LINTED",
        cause: `${comparison.graded.launch.label} ${cutShort}${lacking(copy)}`,
      };
    } else if (cutShort === undefined) comparison.unsure = [];
    comparison.isCompared = true;
  } catch (error) {
    const failure = toUngraded(error);
    comparison.failure = failure.code === "TIMEOUT" ? failure : { ...failure, cause: failure.cause + lacking(copy) };
    // A round that was cut short might have accounted for the rest.
    if (comparison.failure.code === "TIMEOUT") comparison.isCompared = false;
  }
}

function lacking({ leftOut }: ScratchCopy): string {
  return leftOut.length > 0 ? ` (its copy lacks ${listSome(leftOut, 3)}, which git ignores and is too large)` : "";
}

function conclude({ graded, old, unsure, isCompared, failure }: Comparison, ref: string): Linted {
  const { project, launch } = graded;
  const doubted = new Set(unsure.filter((finding) => !old.has(finding)));
  const findings = graded.findings.filter((finding) => !old.has(finding) && !doubted.has(finding));
  // An error on a changed line is a verdict, whatever the doubted ones are.
  const hasVerdict = isCompared && (![...doubted].some(isError) || findings.some(isError));
  if (hasVerdict || failure === undefined) return { ...graded, findings, old: [...old, ...doubted] };
  if (failure.code === "TIMEOUT") return { project, launch, failure };
  const cause = `cannot tell which findings are new, since at ${ref} ${failure.cause}`;
  const advice = "Name a base that can be linted, or gate on every finding with --no-base.";
  return { project, launch, failure: { code: "BASE_NOT_LINTED", cause, advice } };
}
