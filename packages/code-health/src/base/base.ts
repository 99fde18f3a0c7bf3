import { posix } from "node:path";
import { CannotGrade, relativePath, tryGit, type Change, type ChangedFile, type Finding } from "@jig/core/internal";
import type { Advice } from "../advise.ts";
import type { Linted } from "../lint.ts";
import { below } from "../projects/scope.ts";
import type { Tree } from "../projects/tree.ts";
import type { HealthFinding } from "../report.ts";
import type { Runner } from "../run/job.ts";
import type { Limit } from "../run/limit.ts";
import { readDifference } from "./difference.ts";
import { separateOld } from "./separate.ts";
import { changedSettings } from "./settings.ts";
import { newSuppressions } from "./suppressions.ts";

/** What `--base` does to a check. */
export interface Comparer {
  ref: string;
  commit: string;
  /** The files of the change, from the target. */
  changed: ReadonlySet<string>;
  /** Moves the findings that the base had already out of each project's `findings`. */
  separateOld: (linted: Linted[], runner: Runner, limit: Limit) => Promise<Linted[]>;
  /** Keeps a probe's advice to the files that changed. */
  narrow: (advice: Advice) => Advice;
  /** The ways in which the change may have turned the check green without mending anything. */
  evasions: Advice[];
}

export async function openBase(tree: Tree, change: Change): Promise<Comparer> {
  const { name: ref, commit } = change.base;
  const top = change.checkout.top().root;
  const target = relativePath(top, tree.root) || ".";
  if (target !== "." && (await tryGit(tree.root, ["check-ignore", "."])) !== undefined) {
    throw new CannotGrade("NOT_A_REPOSITORY", `git ignores ${target}, so it has no base`, "Check it with --no-base.");
  }
  const difference = await readDifference(change);
  const [settings, suppressions] = await Promise.all([
    changedSettings(difference, target),
    newSuppressions(difference),
  ]);
  const changed = new Set(difference.files.flatMap(({ path }) => below(target, path) ?? []));
  const listed = new Set(tree.files);
  const fromTarget = (finding: Finding): Finding => ({
    ...finding,
    file: posix.relative(`/${target}`, `/${finding.file}`),
  });
  return {
    ref,
    commit,
    changed,
    separateOld: (linted, runner, limit) => separateOld(linted, tree, ref, { difference, settings, runner, limit }),
    narrow: (advice) => narrow(advice, changed),
    evasions: [
      asAdvice(
        "suppressions",
        suppressions.map(fromTarget).filter(({ file = "" }) => listed.has(file)),
      ),
      asAdvice("settings", settings.map(settingsFinding).map(fromTarget)),
    ],
  };
}

function narrow({ result, findings }: Advice, changed: Set<string>): Advice {
  const placesOf = (finding: HealthFinding): Pick<Finding, "file">[] => finding.duplication?.copies ?? [finding];
  const kept = findings.filter((finding) => placesOf(finding).some(({ file = "" }) => changed.has(file)));
  const elsewhere = result.status === "measured" ? findings.length - kept.length : undefined;
  return { result: { ...result, elsewhere }, findings: kept };
}

function settingsFinding({ kind, path }: ChangedFile): Finding {
  return { code: "SETTINGS_CHANGED", severity: "advisory", message: `Lint settings were ${kind}.`, file: path };
}

function asAdvice(name: string, findings: Finding[]): Advice {
  return {
    result: { name, project: ".", status: "measured" },
    findings: findings.map((finding) => ({ ...finding, source: name, project: "." })),
  };
}
