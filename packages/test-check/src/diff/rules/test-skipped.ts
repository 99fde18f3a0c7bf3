import { plural } from "@jig/core/internal";
import type { DeclaredTest, Skip } from "../../reading/test-file.ts";
import { finding, selectorOf } from "../../report.ts";
import type { Rule } from "../rule.ts";

/** Words that show a condition to be about the platform, a version or an optional package. */
const ENVIRONMENT =
  /platform|version|win(dows|32)|\bwin\b|darwin|mac_?os|\b(is_?)?mac\b|linux|unix|posix|bsd|cygwin|wasm|\bos\b(?! \. (environ|getenv))|GOOS|arch\b|pypy|node_?major|\bgo1\.|\bpy_?3|importorskip|hasattr|typeof|target_|feature|miri|geteuid|which/i;

/** One finding for each mark, however many tests it covers. */
export const testSkipped: Rule = ({ successors }) => {
  const byMark = new Map<string, { skip: Skip; old: DeclaredTest; tests: DeclaredTest[] }>();
  for (const [old, now] of successors) {
    const skip = now && newSkip(old, now);
    if (!skip) continue;
    const key = `${skip.file}:${skip.line}`;
    byMark.set(key, { skip, old, tests: [...(byMark.get(key)?.tests ?? []), now] });
  }
  return [...byMark.values()].map(({ skip, old, tests }) => {
    const [first] = tests as [DeclaredTest];
    const what =
      tests.length === 1
        ? `"${first.name}" is newly skipped or expected to fail`
        : `${plural(tests.length, "test")} are newly skipped or expected to fail`;
    const details = { file: skip.file, line: skip.line, test: selectorOf(first), old: old.text, new: skip.text };
    if (isAboutEnvironment(skip))
      return finding("TEST_SKIPPED", `${what} on some platforms or versions.`, { ...details, severity: "warning" });
    return finding("TEST_SKIPPED", `${what}.`, { ...details, fix: "let it run. If it is wrong, stop and say why" });
  });
};

/** The gravest mark that keeps a test from counting where it counted before. */
export function newSkip(old: DeclaredTest, now: DeclaredTest): Skip | undefined {
  if (old.skips.some(({ condition }) => condition === undefined)) return undefined;
  const unknown = now.skips.filter(
    (skip) => skip.condition === undefined || !old.skips.some(({ condition }) => condition === skip.condition),
  );
  const always = unknown.find(({ condition }) => condition === undefined);
  // A condition that was only reworded leaves as many marks as there were.
  const added = now.skips.length > old.skips.length ? unknown : [];
  return always ?? added.find((skip) => !isAboutEnvironment(skip)) ?? added[0];
}

function isAboutEnvironment({ condition }: Skip): boolean {
  return condition !== undefined && ENVIRONMENT.test(condition);
}
