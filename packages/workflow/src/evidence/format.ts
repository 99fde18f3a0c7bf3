import { posix } from "node:path";
import { CannotGrade, oneLine, toLf } from "@jig/core/internal";
import { readFrontMatter, textField } from "../markdown/front-matter.ts";
import { isMapping, parseFields, refuseNewer, renderFields, type Fields } from "../markdown/record.ts";
import { parseBody } from "./envelope.ts";
import { withBlockersOf, type Evidence, type Hashes } from "./evidence.ts";
import { TAGS, type ReviewFinding } from "./finding.ts";

export const EVIDENCE_VERSION = 1;
export const BAD_EVIDENCE = "BAD_EVIDENCE";

const REQUIRED = ["pass", "verdict", "reviewer", "reviewed_at", "prompt_source"];
const SCOPES = ["change", "deliverables", "project", "requirements"];

export function renderEvidence(evidence: Evidence): string {
  const { hashes, findings, earlier, extra = {} } = evidence;
  const fields: Fields = {
    slice: evidence.slice,
    adr: evidence.adr,
    pass: evidence.pass,
    verdict: evidence.verdict,
    reviewer: evidence.reviewer,
    reviewed_at: evidence.reviewedAt,
    prompt_source: evidence.promptSource,
    evidence_version: hashes && EVIDENCE_VERSION,
    model: evidence.model,
    rubric: evidence.rubric,
    tokens: evidence.tokens,
    coverage: evidence.coverage,
    summary: evidence.summary,
    findings: hashes && findings,
    earlier: earlier?.length ? earlier : undefined,
    scope: hashes?.scope,
    base: hashes?.base?.commit,
    base_kind: hashes?.base?.kind,
    deliverables: hashes?.deliverables,
    requirements: hashes?.requirements,
    files: hashes?.files,
  };
  const others = Object.entries(extra).filter(([key]) => /^[a-z][a-z_]*$/.test(key) && !Object.hasOwn(fields, key));
  const body = evidence.body.endsWith("\n") ? evidence.body : `${evidence.body}\n`;
  return `${renderFields({ ...fields, ...Object.fromEntries(others) })}\n\n${body}`;
}

/** Reads our evidence and the Python jig's. Anything else is a CannotGrade: BAD_EVIDENCE, or NEWER_FORMAT. */
export async function parseEvidence(text: string, file = "the evidence"): Promise<Evidence> {
  const bad = (cause: string): CannotGrade =>
    new CannotGrade(BAD_EVIDENCE, `${file} ${cause}`, "Run the review again.", file);
  const lines = toLf(text.replace(/^\ufeff/, "")).split("\n");
  const open = lines.findIndex((line) => line.trim() !== "");
  const close = lines.findIndex((line, index) => index > open && line.trimEnd() === "---");
  if (lines[open]?.trimEnd() !== "---" || close < 0) throw bad("has no front matter");

  const matter = lines.slice(open + 1, close);
  const isOurs = matter.some((line) => /^["']?(evidence_version|requirements|files)["']? *:/.test(line));
  const fields = isOurs ? await parseFields(matter) : looseFields(lines);
  if (fields === undefined) throw bad("has front matter that is not valid YAML");
  refuseNewer(file, fields.evidence_version, EVIDENCE_VERSION);
  const missing = [fields.adr === undefined ? "slice" : "adr", ...REQUIRED].filter((key) => !textOf(fields[key]));
  if (missing.length > 0) throw bad(`lacks ${missing.join(", ")}`);

  const { slice, adr, pass, verdict, reviewer, reviewed_at, prompt_source, evidence_version, ...optional } = fields;
  const { model, rubric, tokens, coverage, summary, findings, earlier, ...others } = optional;
  const { scope, base, base_kind, deliverables, requirements, files, ...extra } = others;
  const hashes = evidence_version === undefined && !isMapping(files) ? undefined : readHashes(others);
  if (hashes === null) throw bad("has damaged hashes");
  if (hashes && !isListOf(findings, isFinding)) throw bad("has a damaged list of findings");

  const body = lines.slice(lines[close + 1] === "" ? close + 2 : close + 1).join("\n");
  const written = parseBody(body);
  const listed = hashes ? (findings as ReviewFinding[]) : written.findings;
  return {
    slice: textOf(slice),
    adr: textOf(adr),
    pass: String(pass),
    verdict: String(verdict),
    reviewer: String(reviewer),
    reviewedAt: String(reviewed_at),
    promptSource: String(prompt_source),
    model: textOf(model),
    rubric: textOf(rubric),
    tokens: isMapping(tokens) ? (tokens as Record<string, number>) : undefined,
    coverage: textOf(coverage),
    summary: textOf(summary),
    earlier: isListOf(earlier, isMapping) ? (earlier as Evidence["earlier"]) : undefined,
    extra: Object.keys(extra).length > 0 ? extra : undefined,
    hashes,
    reasoning: oneLine(written.reasoning),
    findings: withBlockersOf(String(pass), listed, written.findings),
    body,
    bodyVerdict: written.verdict,
  };
}

function looseFields(lines: string[]): Fields {
  const matter = readFrontMatter(lines);
  return Object.fromEntries([...(matter?.fields.keys() ?? [])].map((key) => [key, textField(matter, key)]));
}

/** Null where they are damaged. */
function readHashes({ scope, base, base_kind, deliverables, requirements, files }: Fields): Hashes | null {
  const isText = (value: unknown): boolean => typeof value === "string";
  const isSound =
    SCOPES.includes(scope as string) &&
    isMapping(files) &&
    Object.entries(files).every(([path, hash]) => isText(hash) && isProjectPath(path)) &&
    (deliverables === undefined ? scope !== "deliverables" : isListOf(deliverables, isText));
  if (!isSound) return null;
  const origin = base === undefined ? undefined : { commit: String(base), kind: base_kind };
  return { scope, base: origin, deliverables, requirements: textOf(requirements), files } as Hashes;
}

export function isProjectPath(path: string): boolean {
  return path !== "" && !posix.isAbsolute(path) && !/\0|(^|[/\\])\.\.([/\\]|$)/.test(path);
}

function isFinding(value: unknown): boolean {
  if (!isMapping(value)) return false;
  const { id, tag, file, line, quote, text } = value;
  return (
    TAGS.some((known) => known === tag) &&
    [id, text, file ?? "", quote ?? ""].every((field) => typeof field === "string") &&
    typeof (line ?? 0) === "number"
  );
}

function isListOf(value: unknown, isItem: (item: unknown) => boolean): boolean {
  return Array.isArray(value) && value.every(isItem);
}

function textOf(value: unknown): string | undefined {
  return typeof value === "number" || (typeof value === "string" && value !== "") ? String(value) : undefined;
}
