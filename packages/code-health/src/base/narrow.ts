// Keeps a probe's advice to what the change earned.
import { join, posix } from "node:path";
import type { Hunk } from "@jig/core/internal";
import type { Advice } from "../advise.ts";
import { peek } from "../projects/peek.ts";
import type { HealthFinding } from "../report.ts";
import type { Difference } from "./difference.ts";

type Range = [first: number, last: number];

const FUNCTION_HEAD = /\b(def|function)\b|=>|^\s*(?!(if|for|while|switch|catch)\b)[\w$#*][\w$# ]*(<.*>)?\(.*[({]$/;
/** Such a line is as far left as the head, and still part of the function. */
const CLOSES = /^\s*[)\]}>]/;

export function narrow({ result, findings }: Advice, { top, files, hunks }: Difference, target: string): Advice {
  const kinds = new Map(files.map(({ path, kind }) => [path, kind]));
  const isTouched = (file: string, rangeIn: (lines: string[]) => Range | undefined): boolean => {
    const path = posix.join(target, file);
    const kind = kinds.get(path);
    if (kind === undefined || kind === "added") return kind === "added";
    const range = rangeIn(peek(join(top, path)).split("\n"));
    return range === undefined || (hunks.get(path) ?? []).some((hunk) => overlaps(hunk, range));
  };
  const isEarned = ({ file = "", line, duplication, complexity }: HealthFinding): boolean =>
    duplication
      ? duplication.copies.some((copy) => isTouched(copy.file, () => [copy.line, copy.endLine]))
      : isTouched(file, (lines) => (line ? blockAt(lines, complexity ? line : headAbove(lines, line)) : undefined));
  const kept = findings.filter(isEarned);
  const elsewhere = result.status === "measured" ? findings.length - kept.length : undefined;
  return { result: { ...result, elsewhere }, findings: kept };
}

function overlaps({ to, added }: Hunk, [first, last]: Range): boolean {
  // A removal lies just above the line `to`.
  return added === 0 ? to > first && to <= last : to <= last && to + added > first;
}

/** A line with all that is indented below it. */
function blockAt(lines: string[], first: number): Range {
  const indent = indentOf(lines[first - 1]);
  let last = first;
  for (let line = first + 1; line <= lines.length; line++) {
    const text = lines[line - 1] ?? "";
    if (text.trim() === "") continue;
    if (indentOf(text) < indent || (indentOf(text) === indent && !CLOSES.test(text))) break;
    last = line;
  }
  return [first, last];
}

/** The first line of the function that holds a line, or else of its statement at the top of the file. */
function headAbove(lines: string[], line: number): number {
  let head = line;
  for (let above = line - 1; above > 0 && !FUNCTION_HEAD.test((lines[head - 1] ?? "").slice(0, 400)); above--) {
    const text = lines[above - 1] ?? "";
    if (text.trim() !== "" && !CLOSES.test(text) && indentOf(text) < indentOf(lines[head - 1])) head = above;
  }
  return head;
}

function indentOf(text = ""): number {
  return text.length - text.trimStart().length;
}
