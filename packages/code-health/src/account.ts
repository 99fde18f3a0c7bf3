// What became of each source file: of the change where there is one, and otherwise of the projects that were linted.
import {
  isForeignFolder,
  isGeneratedName,
  isSourceName,
  isTestData,
  type Fate,
  type Unchecked,
} from "@jig/core/internal";
import { ECOSYSTEMS } from "./ecosystems/index.ts";
import type { Linted } from "./lint.ts";
import { below } from "./projects/scope.ts";
import type { Project } from "./projects/select.ts";
import type { HealthReport } from "./report.ts";

const NO_LINTER = "no linter is set up";

/** `changed` are the files that the change adds or edits. */
export function findUnchecked(
  linted: Linted[],
  changed: string[] | undefined,
  others: HealthReport["unchecked"],
): Unchecked[] {
  const uncovered = linted.flatMap((one) => {
    const { files = [], reason = "" } = "findings" in one ? (one.uncovered ?? {}) : {};
    return files.map((file) => ({ file, reason }));
  });
  if (changed === undefined) return uncovered.filter(({ file }) => isOwnSource(file));
  const reasons = new Map(uncovered.map(({ file, reason }) => [file, reason]));
  return changed.filter(isOwnSource).flatMap((file) => {
    const own = linted.find(({ project }) => answersFor(project, file));
    const reason = own ? ("failure" in own ? own.failure.cause : reasons.get(file)) : whyNoLinter(file, others);
    return reason === undefined ? [] : [{ file, reason }];
  });
}

export function fateIn({ notChecked = [], ungraded: [failure], base }: HealthReport, path: string): Fate {
  if (!isOwnSource(path)) return "not-applicable";
  const reason = base ? notChecked.find(({ file }) => file === path)?.reason : failure?.cause;
  return reason === undefined ? "checked" : { notChecked: reason };
}

function isOwnSource(path: string): boolean {
  return isSourceName(path) && !isForeignFolder(path) && !isTestData(path) && !isGeneratedName(path);
}

function answersFor({ path, scope, ecosystem }: Project, file: string): boolean {
  const own = below(path, file);
  return own !== undefined && scope.owns(own) && (ecosystem?.sources.test(file) ?? true);
}

function whyNoLinter(file: string, others: HealthReport["unchecked"]): string {
  const name = ECOSYSTEMS.find(({ sources }) => sources.test(file))?.name;
  if (name === undefined) return "jig knows no linter for that language; name one in .jig/lint-command";
  const isOthers = others.some(({ path, ecosystem }) => ecosystem === name && below(path, file));
  return isOthers ? "it is another project's, and --all checks every project" : NO_LINTER;
}
