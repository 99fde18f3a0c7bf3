import { isSourceName } from "@jig/core/internal";

const KINDS = ["source", "other", "test", "doc"] as const;

const TEST =
  /(^|\/)(tests?|__tests__|spec|e2e|testdata|(__)?fixtures(__)?)\/|(^|\/)(test_[^/]*|conftest\.py)$|[._-](test|spec)\.\w+$/;
const DOC = /\.(mdx?|rst|txt|adoc)$|(^|\/)docs?\//i;

export function kindOf(path: string): (typeof KINDS)[number] {
  return TEST.test(path) ? "test" : DOC.test(path) ? "doc" : isSourceName(path) ? "source" : "other";
}

/** A reviewer reads most closely what comes first. */
export function sourceFirst<T extends { path: string }>(files: readonly T[]): T[] {
  return files.toSorted((a, b) => KINDS.indexOf(kindOf(a.path)) - KINDS.indexOf(kindOf(b.path)));
}
