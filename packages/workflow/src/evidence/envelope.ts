import { oneLine, printable, toLf } from "@jig/core/internal";
import { outline } from "../markdown/outline.ts";
import { readBullets, strayBlockers } from "./bullets.ts";
import { describe, isBlocker, type RawFinding } from "./finding.ts";

export const VERDICTS = ["pass", "needs-changes", "fail"] as const;
export type Verdict = (typeof VERDICTS)[number];

/** A reviewer's answer in text. */
export interface Envelope {
  /** As written, even beside a blocker. Undefined where none is given, or it is not one of the three. */
  verdict: Verdict | undefined;
  reasoning: string;
  findings: RawFinding[];
  /** The RECONCILIATION NOTES. */
  notes: string;
}

const LABEL =
  /^(?:#{1,6}[ \t]+)?[*_]*(VERDICT|REASONING|SUMMARY|SPECIFIC ISSUES|RECONCILIATION NOTES)[*_]*[ \t]*(?::[*_]*|$)(.*)$/i;

export function isVerdict(word: string): word is Verdict {
  return VERDICTS.includes(word as Verdict);
}

/**
 * Parses `VERDICT:`, `SUMMARY:` or `REASONING:`, `SPECIFIC ISSUES:` and `RECONCILIATION NOTES:`, also as headings or in bold. A tagged
 * bullet is a finding wherever it stands, and so is any line that begins with `[blocker]`. An issue with no tag is a blocker where nothing else explains a verdict other
 * than pass, and otherwise a nit. Of several verdicts, the last one counts.
 */
export function parseEnvelope(text: string): Envelope {
  const body = unwrap(toLf(text).replace(/^\ufeff/, ""));
  const { verdict, reasoning, notes, bullets: listed } = readBody(body);
  const bullets = [...listed, ...strayBlockers(body.split("\n"), listed)];
  const isExplained = verdict === undefined || verdict === "pass" || bullets.some(({ tag }) => tag === "blocker");
  const findings = bullets.map((bullet) => ({ ...bullet, tag: bullet.tag ?? (isExplained ? "nit" : "blocker") }));
  return { verdict, reasoning, findings, notes };
}

/** As `parseEnvelope`, for stored evidence: only a tag makes a finding. */
export function parseBody(body: string): Envelope {
  const { bullets, ...rest } = readBody(body);
  return { ...rest, findings: bullets.filter((bullet): bullet is RawFinding => bullet.tag !== undefined) };
}

/** No value can pose as a section or as another finding: each is put on one line, or quoted. */
export function renderEnvelope({ verdict, reasoning, findings, notes }: Envelope): string {
  const issues = findings.flatMap((finding) => [
    oneLine(`- [${finding.tag}] ${describe(finding)}${finding.refuted ? ` (refuted: ${finding.refuted})` : ""}`),
    ...(finding.quote?.trim() ? printable(finding.quote).split(/[\n\u2028\u2029]/) : []).map((line) =>
      `  > ${line}`.trimEnd(),
    ),
  ]);
  const sections = [
    `VERDICT: ${verdict}`,
    paragraph("REASONING", reasoning),
    issues.length > 0 ? ["SPECIFIC ISSUES:", ...issues].join("\n") : "",
    paragraph("RECONCILIATION NOTES", notes),
  ];
  return `${sections.filter(Boolean).join("\n\n")}\n`;
}

/** A blocker rules out a pass, whatever the reviewer wrote. */
export function settleVerdict(verdict: Verdict, findings: readonly RawFinding[]): Verdict {
  return verdict === "pass" && findings.some(isBlocker) ? "needs-changes" : verdict;
}

function paragraph(label: string, text: string): string {
  const line = oneLine(text);
  return line && `${label}:${/^\p{L}/u.test(line) && !LABEL.test(line) ? "\n" : " "}${line}`;
}

/** Models like to put their whole answer in a fence. */
function unwrap(text: string): string {
  const { lines, prose } = outline(text);
  if (prose.some((line) => LABEL.test(line))) return text;
  const isFence = (line: string): boolean => /^(```|~~~)/.test(line);
  const [first, last] = [lines.findIndex(isFence), lines.findLastIndex(isFence)];
  if (!lines.some((line) => LABEL.test(line))) return text;
  return lines.filter((_, index) => index !== first && index !== last).join("\n");
}

function readBody(text: string): Omit<Envelope, "findings"> & { bullets: ReturnType<typeof readBullets> } {
  const { lines, prose } = outline(text);
  const sections = new Map<string, string[]>();
  const issueLines = new Set<number>();
  let name = "";
  for (const [index, line] of prose.entries()) {
    const [, label, rest = ""] = LABEL.exec(line) ?? [];
    if (label !== undefined) sections.set((name = label.toUpperCase()), [rest]);
    else if (/^#{1,6}\s/.test(line)) name = "";
    else sections.get(name)?.push(lines[index] ?? "");
    if (label === undefined && name === "SPECIFIC ISSUES") issueLines.add(index);
  }
  const textOf = (label: string): string => sections.get(label)?.join("\n").trim() ?? "";
  // `pass | fail | needs-changes` is the prompt's template, echoed back.
  const word = /^[*_`\s]*(needs[ _-]changes|[a-z-]+)(?![a-z-]|[*_` ]*[|/])/i.exec(textOf("VERDICT"))?.[1] ?? "";
  const verdict = word.toLowerCase().replace(/[ _]/, "-");
  return {
    verdict: isVerdict(verdict) ? verdict : undefined,
    reasoning: textOf("REASONING") || textOf("SUMMARY"),
    notes: textOf("RECONCILIATION NOTES"),
    bullets: readBullets(prose, issueLines),
  };
}

const OWNER_SECTIONS = [/^\W*TRIED:/m, /^\W*SURFACE:/m, /^\W*OWNER SAID:\W*?\n\s*>\s*\S/m];

/** Whether a text says what an owner tried, where, and in their own words what they made of it. */
export function hasOwnerSections(body: string): boolean {
  return OWNER_SECTIONS.every((section) => section.test(body));
}
