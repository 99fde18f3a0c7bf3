// Step 1, the verdict on each broken test. The first row that fits decides, as in the manual's table.
import { findWeakening, keepsAll } from "../changed/assertions.ts";
import { withStatus } from "../run/verdict.ts";
import type { TestResult } from "../runners/runner.ts";
import type { OnBase } from "./on-base.ts";
import type { Lineage } from "./successors.ts";

/** `removed` needs no finding here: reading the change has already given its advisory one. */
export type Fate = "silenced" | "setup" | "expectation" | "removed" | "dropped" | "none";

export function fateOf(lineage: Lineage, onBase: Map<TestResult, OnBase>): Fate {
  const { failure, results, comparison, silenced, removedName } = lineage;
  // It fails on the branch too, which is reported by itself.
  if (withStatus(results, "failed").length > 0) return "none";
  if (silenced) return "silenced";
  if (results.length === 0) return removedName ? "removed" : "dropped";
  if (comparison && keepsAll(comparison)) return failure.kind === "load" ? "none" : "setup";
  const outcomes = results.map((result) => onBase.get(result));
  const isWeakened = comparison !== undefined && (findWeakening(comparison) !== undefined || comparison.lostRows > 0);
  if (outcomes.includes("assertion") || (!isWeakened && (outcomes.includes("missing") || outcomes.includes("error"))))
    return "expectation";
  // We could not read this test, and its own file did not change, so what changed is around it.
  return comparison === undefined && lineage.isUntouched ? "setup" : "dropped";
}
