import type { Ungraded } from "@jig/core/internal";
import type { Case } from "../cases/case.ts";
import type { Mark, MarkedBlocker } from "./grade.ts";

export type Result = Pick<Case, "name" | "id" | "pass" | "kind" | "why"> &
  (
    { blockers: MarkedBlocker[]; refuted: MarkedBlocker[]; model?: string; outdated?: boolean } | { ungraded: Ungraded }
  );

export interface Figures {
  cases: number;
  ungraded: number;
  /** Planted, whether or not their case was graded: a reviewer gains nothing by failing on the hard ones. */
  faults: number;
  found: number;
  false_blockers: number;
  clean: number;
  clean_passed: number;
  /** Null where there is nothing to divide by. */
  precision: number | null;
  recall: number | null;
}

export function figuresOf(results: Result[]): Figures {
  const marked = (mark: Mark): number => results.flatMap((result) => blockersMarked(result, mark)).length;
  const clean = results.filter(({ kind }) => kind !== "fault");
  const [faults, found, wrong] = [results.length - clean.length, marked("true"), marked("false")];
  return {
    cases: results.length,
    ungraded: results.filter((result) => "ungraded" in result).length,
    faults,
    found,
    false_blockers: wrong,
    clean: clean.length,
    clean_passed: clean.filter((result) => "blockers" in result && result.blockers.length === 0).length,
    precision: found + wrong === 0 ? null : found / (found + wrong),
    recall: faults === 0 ? null : found / faults,
  };
}

/** The figures of each pass that has results, in their order. */
export function figuresByPass(results: Result[]): Record<string, Figures> {
  const passes = [...new Set(results.map(({ pass }) => pass))];
  return Object.fromEntries(passes.map((pass) => [pass, figuresOf(results.filter((result) => result.pass === pass))]));
}

export function blockersMarked(result: Result, mark: Mark): MarkedBlocker[] {
  return "blockers" in result ? result.blockers.filter((blocker) => blocker.mark === mark) : [];
}
