import { findFrontMatter } from "@jig/core/internal";
import { requirementLines, type Target } from "@jig/workflow/internal";
import type { Piece } from "./batches.ts";

/** What the target asks for. Its status, ticks and logs are the author's claims, which would only sway a reviewer. */
export function requirementsPiece(target: Target): Piece {
  return piece(target, requirementLines(target));
}

/** The target with its logs and sweep. */
export function wholeTarget(target: Target): Piece {
  return piece(target, target.text.split("\n"));
}

/** Numbered lines, without blank ones or front matter, whose status moves while the text stays. */
export function numberedProse(lines: readonly string[], first = 1): string[] {
  const fences = findFrontMatter(lines);
  // Lower down, the two lines may be rules below front matter that has been blanked.
  const start = fences?.open === 0 ? fences.close + 1 : 0;
  return lines.flatMap((line, index) => (index < start || line.trim() === "" ? [] : `${first + index}\t${line}`));
}

function piece(target: Target, lines: readonly string[]): Piece {
  const first = target.kind === "slice" ? target.line : 1;
  return {
    file: target.file,
    label: `${target.kind} ${target.id}, in ${target.file}`,
    lines: numberedProse(lines, first),
  };
}
