import { pathsOf, type Change, type ChangedFile } from "@jig/core/internal";
import { Library } from "../read/library.ts";
import { snapshotAt } from "../read/snapshot.ts";

/** A repository on both sides of a change. Paths start at `top`. */
export interface Comparison {
  top: string;
  /** The base. */
  commit: string;
  changed: ChangedFile[];
  before: Library;
  today: Library;
}

export async function compare(change: Change, top: string, today: Library): Promise<Comparison> {
  const [changed, snapshot] = await Promise.all([change.fromTop().files(), snapshotAt(top, change.base.commit)]);
  const touched = new Set(changed.flatMap(pathsOf));
  const before = await Library.open(snapshot, (path) => (touched.has(path) ? undefined : today.get(path)));
  return { top, commit: change.base.commit, changed, before, today };
}

const SAMPLE_FOLDER =
  /(?:^|\/)(?:_*(?:tests?|specs?|mocks?|fixtures?)_*|testdata|e2e|_?examples?|samples?|demos?|bench(?:es|marks?)?|docs?(?:_src)?|vendor|third[_-]party)\//i;
const TEST_FILE = /(?:^|\/)(?:test_[^/]*|conftest\.py|tests?\.\w+|[^/]*[._-](?:test|spec|test-d|tst|fixture)\.\w+)$/;

/** Tests and examples make up names, and a doc's own samples often make up the same ones. */
export function isSample(path: string): boolean {
  return SAMPLE_FOLDER.test(path) || TEST_FILE.test(path);
}
