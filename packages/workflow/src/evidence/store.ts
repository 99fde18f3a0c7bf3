import { existsSync } from "node:fs";
import { posix, resolve } from "node:path";
import { readText, writeAtomic } from "@jig/core/internal";
import { ignoreLocalState } from "../project/local-state.ts";
import type { Project } from "../project/project.ts";
import type { Target } from "../specs/requirements.ts";
import type { Evidence } from "./evidence.ts";
import { parseEvidence, renderEvidence } from "./format.ts";

/** Where the evidence of a pass belongs, from the project's root. */
export function evidencePath(target: Target | undefined, pass: string): string {
  if (target === undefined) return `.jig/reviews/${pass}.md`;
  const prefix = target.kind === "slice" ? "slice" : "adr";
  return `${posix.dirname(target.file)}/reviews/${prefix}-${target.number}-${pass}.md`;
}

/** Undefined where there is no such file. `path` is absolute, or from the project's root. */
export async function readEvidence({ root }: Project, path: string): Promise<Evidence | undefined> {
  const absolute = resolve(root, path);
  return existsSync(absolute) ? parseEvidence(readText(absolute, path), path) : undefined;
}

/** Replaces the file in one step, and makes its folder if need be. */
export function writeEvidence(project: Project, path: string, evidence: Evidence): void {
  if (path.startsWith(".jig/reviews/")) ignoreLocalState(project);
  writeAtomic(resolve(project.root, path), renderEvidence(evidence));
}
