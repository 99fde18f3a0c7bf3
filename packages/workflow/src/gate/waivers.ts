import { existsSync } from "node:fs";
import { join } from "node:path";
import { CannotGrade, isFile, oneLine, readText, sha256 } from "@jig/core/internal";
import type { Evidence } from "../evidence/evidence.ts";
import { isProjectPath } from "../evidence/format.ts";
import { evidencePath } from "../evidence/store.ts";
import { readFrontMatter } from "../markdown/front-matter.ts";
import { asText } from "../markdown/text.ts";
import { isMapping, parseFields, refuseNewer, renderFields } from "../markdown/record.ts";
import type { Project } from "../project/project.ts";
import { idOf, type Slice } from "../specs/slice.ts";
import { hashFile } from "../subject/hash.ts";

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
  if (!fields || !Array.isArray(fields.waivers) || !fields.waivers.every(isWaiver)) {
    throw new CannotGrade("BAD_WAIVERS", `${file} is damaged`, "Restore it, or delete it and waive again.", file);
  }
  return idOf(String(fields.slice)) === slice.id ? fields.waivers : [];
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
  { root }: Project,
  { file, quote }: Pick<Waiver, "file" | "quote">,
  { hashes, body }: Evidence,
): Promise<string> {
  if (file === null || !isProjectPath(file) || !isFile(join(root, file))) {
    return sha256(hashes ? JSON.stringify([hashes.requirements, Object.entries(hashes.files).sort()]) : oneLine(body));
  }
  const runs = quote?.trim() ? linesHolding(readSource(root, file), quote) : [];
  return runs.length > 0 ? sha256(JSON.stringify(runs)) : hashFile(root, file);
}

/** A file's text, or nothing where it has none. */
export function readSource(root: string, file: string): string {
  try {
    return isProjectPath(file) ? readText(join(root, file)) : "";
  } catch {
    return "";
  }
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

function isWaiver(value: unknown): value is Waiver {
  if (!isMapping(value)) return false;
  const { finding, pass, by, at, reason, text, code, file, quote } = value;
  return (
    [finding, pass, by, at, reason, code].every((field) => typeof field === "string" && field.trim() !== "") &&
    [text, file, quote].every((field) => typeof field === "string" || field === null)
  );
}
