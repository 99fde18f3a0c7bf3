// A branch's waivers: one file each, so that branches never conflict and CODEOWNERS can ask for a person's approval.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { CannotGrade, isDirectory, isError, readAtCommit, readText, type Change } from "@jig/core/internal";
import * as z from "zod/mini";
import { readFrontMatter } from "../markdown/front-matter.ts";
import { parseFields, refuseNewer, renderFields } from "../markdown/record.ts";
import { asText } from "../markdown/text.ts";
import { WAIVERS_FOLDER } from "./keys.ts";
import type { BranchFinding, Marked, Marker, Pin } from "./marks.ts";

const VERSION = 1;

export interface BranchWaiver {
  finding: string;
  tool: string;
  code: string;
  message: string;
  by: string;
  at: string;
  reason: string;
  pin: Pin;
  said?: string;
}

export interface FoundWaiver {
  /** From the project's root. */
  file: string;
  /** Absent for one that has landed, which is not read. */
  waiver?: BranchWaiver;
  /** It is absent from the base, and its code is unchanged. */
  isInForce: boolean;
}

const words = z.string().check(z.regex(/\S/));
const stored = z.object({
  finding: words,
  tool: words,
  code: words,
  message: z.string(),
  by: words,
  at: words,
  reason: words,
  pin: z.object({ file: z.optional(words), lines: z.optional(z.int().check(z.positive())), hash: z.string() }),
  said: z.optional(words),
});

export function waiverFile(id: string): string {
  return `${WAIVERS_FOLDER}/${id}.md`;
}

export async function readBranchWaivers(change: Change, marker: Marker): Promise<FoundWaiver[]> {
  const { root } = change.checkout;
  const names = isDirectory(join(root, WAIVERS_FOLDER)) ? readdirSync(join(root, WAIVERS_FOLDER)) : [];
  const files = names
    .filter((name) => /^[\da-f]{8}\.md$/.test(name))
    .sort()
    .map((name) => `${WAIVERS_FOLDER}/${name}`);
  const landed = await readAtCommit(root, change.base.commit, files);
  const found: FoundWaiver[] = [];
  for (const file of files) {
    const text = readText(join(root, file), file);
    // The same finding may be waived anew on a later branch, and its file then differs from the base's.
    const old = landed.has(file) ? await parse(String(landed.get(file)), file).catch(() => undefined) : undefined;
    const waiver = await parse(text, file).catch((error: unknown) =>
      landed.has(file) ? undefined : Promise.reject(error as Error),
    );
    const isOwn = waiver !== undefined && waiver.at !== old?.at;
    found.push({ file, waiver: isOwn ? waiver : undefined, isInForce: isOwn && (await marker.holds(waiver.pin)) });
  }
  return found;
}

/** Turns each error that has a waiver in force into a warning. */
export function applyWaivers(marked: readonly Marked[], waivers: readonly FoundWaiver[]): BranchFinding[] {
  return marked.map(({ finding, pin, said }) => {
    const found = waivers.find(({ waiver, isInForce }) => {
      if (!isInForce || waiver?.tool !== finding.tool || waiver.code !== finding.code) return false;
      const isSameCode = waiver.pin.file === pin.file && waiver.pin.hash === pin.hash;
      // A reviewer that starts afresh, as in CI, may quote the same line in another way.
      if (finding.tool === "review") return waiver.finding === finding.id || (isSameCode && pin.lines !== undefined);
      return waiver.finding === finding.id && isSameCode && waiver.said === said;
    });
    if (!isError(finding) || found?.waiver === undefined) return finding;
    return {
      ...finding,
      severity: "warning",
      waived: { by: found.waiver.by, reason: found.waiver.reason, file: found.file },
    };
  });
}

export function renderBranchWaiver(waiver: BranchWaiver): string {
  const { by, tool, code, message, reason, pin } = waiver;
  const what = asText(`${by} waived ${tool} ${code}${pin.file === undefined ? "" : ` in ${pin.file}`}: ${message}`);
  return `${renderFields({ waiver_version: VERSION, ...waiver })}\n\nWhat: ${what}\n\nWhy: ${asText(reason)}\n`;
}

async function parse(text: string, file: string): Promise<BranchWaiver> {
  const lines = text.split(/\r?\n/);
  const matter = readFrontMatter(lines);
  const fields = matter && (await parseFields(lines.slice(matter.open + 1, matter.close)));
  refuseNewer(file, fields?.waiver_version, VERSION);
  const { data } = stored.safeParse(fields);
  if (data && waiverFile(data.finding) === file) return data;
  throw new CannotGrade("BAD_WAIVERS", `${file} is damaged`, "Restore it, or delete it and waive again.", file);
}
