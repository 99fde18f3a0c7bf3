import { posix } from "node:path";
import { CannotGrade, findFrontMatter, isMapping, oneLine, toLf } from "@jig/core/internal";
import * as z from "zod/mini";
import { readFrontMatter, textField } from "../markdown/front-matter.ts";
import { parseFields, refuseNewer, renderFields, type Fields } from "../markdown/record.ts";
import { parseBody } from "./envelope.ts";
import { withBlockersOf, type Evidence, type Hashes } from "./evidence.ts";
import { TAGS, type ReviewFinding } from "./finding.ts";

export const EVIDENCE_VERSION = 1;
export const BAD_EVIDENCE = "BAD_EVIDENCE";

const REQUIRED = ["pass", "verdict", "reviewer", "reviewed_at", "prompt_source"];

const projectPath = z.string().check(z.refine(isProjectPath));

const storedHashes = z.object({
  scope: z.enum(["change", "deliverables", "project", "requirements"]),
  deliverables: z.optional(z.array(z.string())),
  files: z.record(projectPath, z.string()),
  fork: z.optional(z.string()),
  head: z.optional(z.string()),
  patches: z.optional(
    z.record(
      projectPath,
      z.object({ from: z.optional(projectPath), before: z.string(), hunks: z.optional(z.array(z.string())) }),
    ),
  ),
});

const storedFindings = z.array(
  z.object({
    id: z.string(),
    tag: z.enum(TAGS),
    text: z.string(),
    file: z.nullish(z.string()),
    line: z.nullish(z.number()),
    quote: z.nullish(z.string()),
  }),
);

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
    fork: hashes?.fork,
    head: hashes?.head,
    deliverables: hashes?.deliverables,
    requirements: hashes?.requirements,
    files: hashes?.files,
    patches: hashes?.patches,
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
  const fences = findFrontMatter(lines);
  if (!fences) throw bad("has no front matter");
  const { open, close } = fences;

  const matter = lines.slice(open + 1, close);
  const isOurs = matter.some((line) => /^["']?(evidence_version|requirements|files)["']? *:/.test(line));
  const fields = isOurs ? await parseFields(matter) : looseFields(lines);
  if (fields === undefined) throw bad("has front matter that is not valid YAML");
  refuseNewer(file, fields.evidence_version, EVIDENCE_VERSION);
  const missing = [fields.adr === undefined ? "slice" : "adr", ...REQUIRED].filter((key) => !textOf(fields[key]));
  if (missing.length > 0) throw bad(`lacks ${missing.join(", ")}`);

  const { slice, adr, pass, verdict, reviewer, reviewed_at, prompt_source, evidence_version, ...optional } = fields;
  const { model, rubric, tokens, coverage, summary, findings, earlier, ...others } = optional;
  const { scope, base, base_kind, fork, head, deliverables, requirements, files, patches, ...extra } = others;
  const hashes = evidence_version === undefined && !isMapping(files) ? undefined : readHashes(others);
  if (hashes === null) throw bad("has damaged hashes");
  if (hashes && !storedFindings.safeParse(findings).success) throw bad("has a damaged list of findings");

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
    earlier:
      Array.isArray(earlier) && earlier.every(isMapping) ? (earlier as unknown as Evidence["earlier"]) : undefined,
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
function readHashes(fields: Fields): Hashes | null {
  const { data } = storedHashes.safeParse(fields);
  if (!data || (data.scope === "deliverables" && !data.deliverables)) return null;
  const { scope, deliverables, fork, head } = data;
  // The two maps are taken as they were read, since zod drops a file that is named `__proto__`.
  const { base, base_kind: kind, requirements, files, patches } = fields;
  const origin = base === undefined ? undefined : { commit: String(base), kind };
  return {
    scope,
    base: origin,
    deliverables,
    requirements: textOf(requirements),
    files,
    fork,
    head,
    patches,
  } as Hashes;
}

export function isProjectPath(path: string): boolean {
  return path !== "" && !posix.isAbsolute(path) && !/\0|(^|[/\\])\.\.([/\\]|$)/.test(path);
}

function textOf(value: unknown): string | undefined {
  return typeof value === "number" || (typeof value === "string" && value !== "") ? String(value) : undefined;
}
