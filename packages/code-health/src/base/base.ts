import { posix } from "node:path";
import { findGitRoot, mergeBase, relativePath, type Finding, type Ungraded } from "@jig/core";
import type { Advice } from "../advise.ts";
import type { Linted } from "../lint.ts";
import { OPAQUE_FAILURE } from "../override/read.ts";
import { below } from "../projects/scope.ts";
import type { Tree } from "../projects/tree.ts";
import type { HealthFinding } from "../report.ts";
import type { Runner } from "../run/job.ts";
import type { Limit } from "../run/limit.ts";
import { compareWithBase, type Comparison } from "./baseline.ts";
import { readDifference } from "./difference.ts";
import { changedSettings } from "./settings.ts";
import { newSuppressions } from "./suppressions.ts";

/** What `--base` does to a check. */
export interface Base {
  ref: string;
  commit: string;
  /** Moves the findings that the base had already out of each project's `findings`. */
  separateOld: (linted: Linted[], runner: Runner, limit: Limit) => Promise<Linted[]>;
  /** Keeps a probe's advice to the files that changed. */
  narrow: (advice: Advice) => Advice;
  /** The ways in which the change may have turned the check green without mending anything. */
  evasions: Advice[];
}

export async function openBase(tree: Tree, ref: string): Promise<Base> {
  const commit = await mergeBase(tree.root, ref);
  const difference = await readDifference(findGitRoot(tree.root) ?? tree.root, commit);
  const target = relativePath(difference.top, tree.root) || ".";
  const [settings, suppressions] = await Promise.all([
    changedSettings(difference, target),
    newSuppressions(difference),
  ]);
  const changed = new Set(difference.changes.flatMap(({ path }) => below(target, path) ?? []));
  const listed = new Set(tree.files);
  const inTarget = (finding: Finding): Finding => ({
    ...finding,
    file: posix.relative(`/${target}`, `/${finding.file}`),
  });
  const edits = settings.map(({ kind, path }): Finding => ({
    code: "SETTINGS_CHANGED",
    severity: "advisory",
    message: `Lint settings were ${kind}.`,
    file: path,
  }));

  /** What git ignores is no part of any change, and is not in the copy of the base. */
  const isOutsideChange = ({ file }: Finding): boolean =>
    file !== undefined && !listed.has(file) && !file.startsWith("../");

  return {
    ref,
    commit,
    evasions: [
      asAdvice(
        "suppressions",
        suppressions.map(inTarget).filter(({ file = "" }) => listed.has(file)),
      ),
      asAdvice("settings", edits.map(inTarget)),
    ],
    narrow({ result, findings }) {
      const filesOf = (finding: HealthFinding): Pick<Finding, "file">[] => finding.duplication?.copies ?? [finding];
      const kept = findings.filter((finding) => filesOf(finding).some(({ file = "" }) => changed.has(file)));
      const elsewhere = result.status === "measured" ? findings.length - kept.length : undefined;
      return { result: { ...result, elsewhere }, findings: kept };
    },
    async separateOld(linted, runner, limit) {
      const fromTop = new Map<Finding, Finding>();
      const comparisons = linted
        .filter((one) => "findings" in one)
        .map((graded): Comparison => {
          const open = graded.findings.filter(
            (finding) => !isOutsideChange(finding) && finding.code !== OPAQUE_FAILURE,
          );
          for (const finding of open)
            fromTop.set(finding, { ...finding, file: finding.file && posix.join(target, finding.file) });
          const undecided = new Set(
            difference.changes.length === 0 ? [] : open.flatMap((finding) => fromTop.get(finding) ?? []),
          );
          return { graded, undecided, isCompared: undecided.size === 0 };
        });
      if (comparisons.some(({ isCompared }) => !isCompared)) {
        await compareWithBase(comparisons, { difference, settings, runner, limit });
      }
      return linted.map((one) => {
        const comparison = comparisons.find(({ graded }) => graded === one);
        if (comparison === undefined) return one;
        const { graded, undecided, isCompared, failure } = comparison;
        if (!isCompared && failure)
          return { project: graded.project, launch: graded.launch, failure: atBase(ref, failure) };
        const isNew = (finding: Finding): boolean =>
          finding.code === OPAQUE_FAILURE || undecided.has(fromTop.get(finding) ?? finding);
        return {
          ...graded,
          findings: graded.findings.filter(isNew),
          old: graded.findings.filter((finding) => !isNew(finding)),
        };
      });
    },
  };
}

function asAdvice(name: string, findings: Finding[]): Advice {
  return {
    result: { name, project: ".", status: "measured" },
    findings: findings.map((finding) => ({ ...finding, source: name, project: "." })),
  };
}

function atBase(ref: string, failure: Ungraded): Ungraded {
  if (failure.code === "TIMEOUT") return failure;
  const cause = `cannot tell which findings are new, since at ${ref} ${failure.cause}`;
  return {
    code: "BASE_NOT_LINTED",
    cause,
    advice: "Name a base that can be linted, or gate on every finding with --no-base.",
  };
}
