import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { CannotGrade, compareText, isMapping, lineEndOf, readText, writeAtomic } from "@jig/core/internal";
import * as z from "zod/mini";
import { wikiFile, type Place } from "../model/place.ts";
import { foundIn } from "./reading/reading.ts";

export const RECORD_NAME = "FINGERPRINTS.json";

/** Raise it whenever the same code would get another fingerprint, as after an update of the grammars. */
const VERSION = 1;

export interface FileRecord {
  /** The hash of the file's content. While it holds, so does each fingerprint, and no parser is needed. */
  content: string;
  /** Fingerprints, by the key of the part. */
  parts: Map<string, string>;
}

export interface PageRecord {
  /** A short hash of each cited sentence, separated by spaces. */
  sentences: string;
  files: Map<string, FileRecord>;
  reasons?: Reason[];
}

/** Why an audit held that some sentences were still true. */
export interface Reason {
  date: string;
  reason: string;
  /** Their hashes, separated by spaces. */
  sentences: string;
}

/** What each page cited when it was last audited, by page id. */
export type Fingerprints = Map<string, PageRecord>;

const PRINT = z.string().check(z.refine((print) => foundIn(print) !== undefined));
const FILE = z.object({ content: z.string(), parts: mapOf(PRINT) });
const REASON = z.object({ date: z.string(), reason: z.string(), sentences: z.string() });
/** @internal The library's declarations must not need zod's. */
export const PAGE_RECORD: z.ZodMiniType<PageRecord> = z.object({
  sentences: z.string(),
  files: mapOf(FILE),
  reasons: z.optional(z.array(REASON)),
});

export function sentencesOf({ sentences }: PageRecord | Reason): Set<string> {
  return new Set(sentences.split(" ").filter(Boolean));
}

export function readFingerprints(place: Place): Fingerprints {
  const [path, file] = [join(place.folder, RECORD_NAME), wikiFile(place, RECORD_NAME)];
  if (!existsSync(path)) return new Map();
  const text = readText(path, file);
  try {
    const { version, pages } = JSON.parse(text) as Record<string, unknown>;
    if (version === VERSION) return mapOf(PAGE_RECORD).parse(pages);
    if (typeof version !== "number" || version < VERSION) throw new TypeError("no known version");
  } catch {
    const cause = `${file} ${/^<{7} /m.test(text) ? "has a merge conflict" : "is damaged"}`;
    const advice = "Restore one version of it from git, then audit the pages that `wiki check` names.";
    throw new CannotGrade("BAD_FINGERPRINTS", cause, advice, file);
  }
  throw new CannotGrade("NEWER_FORMAT", `${file} was written by a newer release`, "Update jig.", file);
}

/** Sorted, and with one value a line, so that audits of different pages merge. */
export function writeFingerprints(place: Place, fingerprints: Fingerprints): void {
  const path = join(place.folder, RECORD_NAME);
  const before = existsSync(path) ? readFileSync(path, "utf8") : "";
  const asObject = (_: string, value: unknown): unknown =>
    value instanceof Map ? Object.fromEntries([...value].sort(([a], [b]) => compareText(a, b))) : value;
  const json = JSON.stringify({ version: VERSION, pages: fingerprints }, asObject, 2);
  const after = `${json}\n`.replaceAll("\n", lineEndOf(before));
  if (after !== before) writeAtomic(path, after);
}

/** Reads a JSON object as a Map. `z.record` would drop the key `__proto__`, which a cited symbol can be. */
function mapOf<T>(entry: z.ZodMiniType<T>): z.ZodMiniType<Map<string, T>> {
  const toMap = (value: unknown): unknown => (isMapping(value) ? new Map(Object.entries(value)) : value);
  return z.pipe(z.transform(toMap), z.map(z.string(), entry));
}
