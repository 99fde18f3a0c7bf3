import { existsSync } from "node:fs";
import { join } from "node:path";
import { CannotGrade, DELETED, oneLine, readText, sha256, textOf, type Checkout } from "@jig/core/internal";
import * as z from "zod/mini";
import type { Evidence } from "../evidence/evidence.ts";
import { isProjectPath } from "../evidence/format.ts";
import { evidencePath } from "../evidence/store.ts";
import { readFrontMatter } from "../markdown/front-matter.ts";
import { asText } from "../markdown/text.ts";
import { parseFields, refuseNewer, renderFields } from "../markdown/record.ts";
import type { Project } from "../project/project.ts";
import { idOf, type Slice } from "../specs/slice.ts";

export interface Waiver {
  /** The id of the blocker. */
  finding: string;
  pass: string;
  by: string;
  at: string;
  reason: string;
  /** What the blocker said. */
  text: string;
  /** The code that it points at. */
  file: string | null;
  quote: string | null;
  /** The hash of that code when it was waived. */
  code: string;
}

const WAIVERS_VERSION = 1;

const words = z.string().check(z.regex(/\S/));
const textOrNull = z.nullable(z.string());
const storedWaivers = z.array(
  z.object({
    finding: words,
    pass: words,
    by: words,
    at: words,
    reason: words,
    code: words,
    text: textOrNull,
    file: textOrNull,
    quote: textOrNull,
  }),
);

export function waiversPath(slice: Slice): string {
  return evidencePath(slice, "waivers");
}

/** A slice's waivers, lapsed ones too. A file that was copied from another slice holds none. */
export async function readWaivers({ root }: Project, slice: Slice): Promise<Waiver[]> {
  const file = waiversPath(slice);
  if (!existsSync(join(root, file))) return [];
  const lines = readText(join(root, file), file).split("\n");
  const matter = readFrontMatter(lines);
  const fields = matter && (await parseFields(lines.slice(matter.open + 1, matter.close)));
  refuseNewer(file, fields?.waivers_version, WAIVERS_VERSION);
  if (!fields || !storedWaivers.safeParse(fields.waivers).success) {
    throw new CannotGrade("BAD_WAIVERS", `${file} is damaged`, "Restore it, or delete it and waive again.", file);
  }
  return idOf(String(fields.slice)) === slice.id ? (fields.waivers as Waiver[]) : [];
}

export function renderWaivers(slice: Slice, waivers: readonly Waiver[]): string {
  const items = waivers.map(
    ({ finding, pass, by, at, reason, text }) =>
      `- ${asText(`${at} ${by} waived ${pass} blocker ${finding} (${text}): ${reason}`)}`,
  );
  return `${renderFields({ slice: slice.label, waivers_version: WAIVERS_VERSION, waivers })}\n\n${items.join("\n")}\n`;
}

/**
 * The hash of the code that a finding points at: each run of lines that holds its quote, wherever that has moved to; with
 * no quote to find, its file; with no file, all that was reviewed.
 */
export async function hashPointedCode(
  checkout: Checkout,
  { file, quote }: Pick<Waiver, "file" | "quote">,
  { hashes, body }: Evidence,
): Promise<string> {
  if (file === null || !isProjectPath(file) || (await checkout.hashOf(file)) === DELETED) {
    return sha256(hashes ? JSON.stringify([hashes.requirements, Object.entries(hashes.files).sort()]) : oneLine(body));
  }
  const runs = quote?.trim() ? linesHolding(await readSource(checkout, file), quote) : [];
  return runs.length > 0 ? sha256(JSON.stringify(runs)) : checkout.hashOf(file);
}

/** A file's text, or nothing where it has none. */
export async function readSource(checkout: Checkout, file: string): Promise<string> {
  return isProjectPath(file) ? textOf(await checkout.read(file)) : "";
}

/** A reviewer's quote seldom has the file's spacing, so none of it counts in the search. All of it counts in the result. */
function linesHolding(source: string, quote: string): string[] {
  const lines = source.split("\n");
  const bare = lines.map((line) => line.replace(/\s+/g, ""));
  let offset = 0;
  const ends = bare.map((line) => (offset += line.length));
  const [haystack, needle] = [bare.join(""), quote.replace(/\s+/g, "")];
  const runs: string[] = [];
  let last = 0;
  for (let at = haystack.indexOf(needle); at >= 0; at = haystack.indexOf(needle, ends[last])) {
    while ((ends[last] ?? Infinity) <= at) last++;
    const first = last;
    while ((ends[last] ?? Infinity) < at + needle.length) last++;
    runs.push(lines.slice(first, last + 1).join("\n"));
  }
  return runs;
}
