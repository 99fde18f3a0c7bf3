// Real changes, from clones that the user supplies. Only the list is ours.
import { join } from "node:path";
import { installRoot, isDirectory, misuse, readText, sha256 } from "@jig/core/internal";
import { parse } from "yaml";
import * as z from "zod/mini";
import type { Case } from "./case.ts";

const commit = z.string().check(z.regex(/^[\da-f]{40}$/));
const entry = z.strictObject({
  repository: z.string().check(z.regex(/^[\w.-]+\/[\w.-]+$/)),
  commit,
  why: z.string(),
  /** With `at`, for a commit that a later fix blames. */
  fixed_by: z.optional(commit),
  at: z.optional(z.array(z.strictObject({ file: z.string(), first: z.int(), last: z.int() }))),
  /** For a clean one: a claim for the second look to refute. */
  false_blocker: z.optional(z.strictObject({ file: z.string(), line: z.int(), text: z.string() })),
});

export const REAL_LIST = join(installRoot(), "eval", "real", "changes.yaml");

/** `clones` holds each repository in a folder of its own name, without the owner. */
export function loadRealCases(clones: string, list = REAL_LIST): Case[] {
  const { data, error } = z.array(entry).safeParse(parse(readText(list)));
  if (data === undefined)
    throw misuse(`${list} is no list of changes: see ${error.issues[0]?.path.join(".")}`, "Mend it.");
  if (!isDirectory(clones)) throw misuse(`${clones} is no folder`, "Name the folder that holds the clones.");
  return data.map(({ repository, commit: hash, why, at, false_blocker }): Case => {
    const name = repository.split("/")[1] ?? "";
    const [first] = at ?? [];
    const planted = first ? { file: first.file, line: first.first, text: why } : false_blocker;
    return {
      name: `craft/${name}/${hash.slice(0, 8)}`,
      id: sha256(hash).slice(0, 8),
      pass: "craft",
      family: repository,
      kind: at ? "fault" : "twin",
      why,
      base: {},
      changed: {},
      test: "",
      fault: at && { at, terms: [], excused: [], mayHaveOthers: true },
      real: { repository, clone: join(clones, name), commit: hash, planted },
    };
  });
}
