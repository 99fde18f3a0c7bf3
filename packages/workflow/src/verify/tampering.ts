import { join, posix } from "node:path";
import { isFile, pathsOf, readText, textOf, type Change, type Finding } from "@jig/core/internal";
import { evidencePath } from "../evidence/store.ts";
import { finding } from "../gate/codes.ts";
import type { Ledger } from "../gate/ledger.ts";
import { waiversPath } from "../gate/waivers.ts";
import { readFrontMatter, textField } from "../markdown/front-matter.ts";
import { holdsSlices } from "../specs/history.ts";
import { PASS_NAMES } from "../specs/passes.ts";
import { SPEC_FILE, type Slice } from "../specs/slice.ts";
import { hasReached, rollUp } from "../specs/states.ts";
import { hashOrDeleted } from "../subject/patch.ts";

/**
 * For each slice that was REVIEWED or beyond at the base, the passes whose evidence has been changed, added or deleted
 * since. Evidence that only moved with its slice is the same. A change to the waivers counts for every pass with evidence.
 */
export async function findAlteredEvidence(
  { project }: Ledger,
  change: Change,
  before: ReadonlyMap<Slice, Slice>,
): Promise<Map<Slice, Set<string>>> {
  const touched = new Set((await change.files()).flatMap(pathsOf));
  const suspects = [...before].flatMap(([slice, old]) => {
    if (!hasReached(old.status, "REVIEWED")) return [];
    const files = PASS_NAMES.map((pass) => ({
      passes: [pass],
      now: evidencePath(slice, pass),
      then: evidencePath(old, pass),
    }));
    const waivers = { passes: undefined, now: waiversPath(slice), then: waiversPath(old) };
    return [...files, waivers]
      .filter(({ now, then }) => now !== then || touched.has(now))
      .map((paths) => ({ slice, ...paths }));
  });
  const contents = await change.readAtBase(suspects.map(({ then }) => then));
  const altered = new Map<Slice, Set<string>>();
  for (const { slice, passes, now, then } of suspects) {
    if (await change.checkout.hasHash(now, hashOrDeleted(contents.get(then)))) continue;
    const affected = passes ?? PASS_NAMES.filter((pass) => isFile(join(project.root, evidencePath(slice, pass))));
    altered.set(slice, new Set([...(altered.get(slice) ?? []), ...affected]));
  }
  return altered;
}

/** The specs that have been called DONE since the base, and whose slices say otherwise. */
export async function findTypedSpecStatuses({ project, allSlices }: Ledger, change: Change): Promise<Finding[]> {
  const files = (await change.files())
    .filter(({ kind, path }) => kind !== "deleted" && posix.basename(path) === SPEC_FILE && holdsSlices(project, path))
    .map(({ path }) => path);
  const contents = await change.readAtBase(files);
  return files.flatMap((file) => {
    const slices = allSlices().filter(({ folder }) => folder === posix.dirname(file));
    return judgeSpecStatus(file, readText(join(project.root, file), file), contents.get(file), slices);
  });
}

export function judgeSpecStatus(file: string, text: string, before: Buffer | undefined, slices: Slice[]): Finding[] {
  const isDone = (spec: string): boolean => textField(readFrontMatter(spec.split("\n")), "status") === "DONE";
  const status = rollUp(slices.map((slice) => slice.status));
  if (status === "DONE" || !isDone(text) || isDone(textOf(before))) return [];
  const message = `the spec says DONE, and its slices make it ${status}`;
  return [finding("SPEC_STATUS", message, { file, fix: "workflow status-board" })];
}
