import { posix } from "node:path";
import { CannotGrade, relativePath, tryGit, type Change } from "@jig/core/internal";
import type { Advice } from "../advise.ts";
import type { Fact } from "../fail-on/facts.ts";
import type { Linted } from "../lint.ts";
import { loosenedScripts } from "../loosening/script.ts";
import type { Request } from "../options.ts";
import { below } from "../projects/scope.ts";
import type { Tree } from "../projects/tree.ts";
import type { Runner } from "../run/job.ts";
import type { Limit } from "../run/limit.ts";
import { readDifference } from "./difference.ts";
import { narrow } from "./narrow.ts";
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
  /** Keeps a probe's advice to the code that changed. */
  narrow: (advice: Advice) => Advice;
  /** The ways in which the change may have turned the check green without mending anything. */
  suppressions: () => Promise<Fact[]>;
  settings: (request: Request) => Promise<Fact[]>;
  secrets: () => Promise<Fact[]>;
}

export async function openBase(tree: Tree, change: Change): Promise<Comparer> {
  const { name: ref, commit } = change.base;
  const top = change.checkout.top().root;
  const target = relativePath(top, tree.root) || ".";
  if (target !== "." && (await tryGit(tree.root, ["check-ignore", "."])) !== undefined) {
    throw new CannotGrade("NOT_A_REPOSITORY", `git ignores ${target}, so it has no base`, "Check it with --no-base.");
  }
  const difference = await readDifference(change);
  const settings = await changedSettings(difference, target);
  const changed = new Set(difference.files.flatMap(({ path }) => below(target, path) ?? []));
  const listed = new Set(tree.files);
  const fromTarget = (fact: Fact): Fact => ({ ...fact, file: posix.relative(`/${target}`, `/${fact.file}`) });
  const inTarget = (facts: Fact[]): Fact[] => facts.map(fromTarget).filter(({ file = "" }) => listed.has(file));
  return {
    ref,
    commit,
    changed,
    separateOld: (linted, runner, limit) => separateOld(linted, tree, ref, { difference, settings, runner, limit }),
    narrow: (advice) => narrow(advice, difference, target),
    suppressions: async () => inTarget(await newSuppressions(difference)),
    async settings(request) {
      const scripts = inTarget(await loosenedScripts(difference));
      if (settings.length === 0) return scripts;
      const { judgeSettings } = await import("../loosening/judge.ts");
      return [...(await judgeSettings(difference, settings, request)).map(fromTarget), ...scripts];
    },
    secrets: async () => inTarget(await (await import("../probes/secrets.ts")).newSecrets(difference)),
  };
}
