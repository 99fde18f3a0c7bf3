import { findCheckLines } from "@jig/checklint/internal";
import { sha256 } from "@jig/core/internal";
import { isTitled, sectionEnd } from "../markdown/outline.ts";
import type { Decision } from "./decisions.ts";
import { dissect, STATUS_MARKER, type Slice } from "./slice.ts";

/** What a review is held against. */
export type Target = Slice | Decision;

const LOGS = ["Deviation log", "Reconciliation log", "Reconciliation sweep", "Release log", "Gate log"];
const STATUS_NOTE = /^\*\*(Blocked|Resolution trigger|Abandonment reason):\*\*/;
const TICK = /^([\s>]*(?:[-*+]|\d+[.)])\s+)\[[xX]\]/;
const PLAIN_CHECK = /^ {0,3}CHECK:/;
const CHECK_TICK = /^([^C]*)\[[xX]\]/;

/** The target's lines, with all that is no requirement blanked: front matter, status, ticks, logs and sweep. */
export function requirementLines({ kind, text }: Target): string[] {
  const parts = dissect(text);
  const lines = parts.lines.map((line, index) => {
    if (parts.prose[index] === "") return line;
    return STATUS_MARKER.test(line) || STATUS_NOTE.test(line) ? "" : line.replace(TICK, "$1[ ]");
  });
  if (parts.matter) lines.fill("", parts.matter.open, parts.matter.close + 1);
  for (const heading of parts.headings) {
    const isRecord =
      kind === "slice" ? LOGS.some((log) => isTitled(heading.title, log)) : /^status$/i.test(heading.title);
    if (!isRecord || heading.level === 1) continue;
    // A `## ` log ends at a `### ` heading too, or all that is added below it would go unnoticed.
    lines.fill("", heading.index, sectionEnd(parts, { ...heading, level: Math.max(heading.level, 3) }));
  }
  // A CHECK line is often the last of its file, and so comes to stand below the logs.
  const checks = new Set(findCheckLines(text).map(({ line }) => line - 1));
  return parts.lines.map((line, index) => {
    // Stored hashes cover a plain line wherever it stands in the prose.
    const isCheck = PLAIN_CHECK.test(line) ? parts.prose[index] !== "" : checks.has(index);
    return isCheck ? line.replace(CHECK_TICK, "$1[ ]") : (lines[index] ?? "");
  });
}

/** The requirements as text for a reader. */
export function requirementsOf(target: Target): string {
  return requirementLines(target)
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}

/** Covers the requirements and the review flags. Blank lines, rules and trailing spaces do not count. */
export function requirementsHash(target: Target): string {
  const lines = requirementLines(target)
    .map((line) => line.trimEnd())
    .filter((line) => line !== "" && line !== "---");
  return sha256(JSON.stringify([target.kind === "slice" ? target.flags.toSorted() : [], lines]));
}
