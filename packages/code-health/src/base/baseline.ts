import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { foldersOf, isDirectory, relativePath, type ScratchCopy } from "@jig/core/internal";
import type { Graded } from "../lint.ts";
import { OVERRIDE_FILE } from "../override/read.ts";
import type { Project } from "../projects/select.ts";
import type { Runner } from "../run/job.ts";
import type { Analysis } from "../table.ts";
import type { Difference } from "./difference.ts";

/** What today's linter finds in a copy of the base, wherever the project's files were. Paths are from its top. */
export async function findingsAtBase(
  { project, launch }: Graded,
  { root: copy, environment }: ScratchCopy,
  difference: Difference,
  runner: Runner,
): Promise<Analysis> {
  const all: Analysis = { findings: [] };
  for (const folder of foldersAtBase(project, copy, difference)) {
    const [root, copyOf] = [join(copy, folder), join(difference.top, folder)];
    const nested = copyOf === project.scope.root ? project.scope.nested : [];
    const scope = { ...project.scope, root, nested, others: [], owns: () => true };
    const { findings, cutShort } = await project.linter.analyze(
      runner.job(launch, scope, { copyOf, env: environment(process.env) }),
    );
    const placed = findings.map((finding) => ({
      ...finding,
      message: finding.message.replaceAll(copy, difference.top),
      file: finding.file && posix.join(folder, relativePath(root, finding.file)),
    }));
    // One folder may lie inside another.
    const seen = new Set(all.findings.map(({ file }) => file));
    all.findings = [...all.findings, ...placed.filter(({ file }) => !seen.has(file))];
    all.cutShort ??= cutShort;
  }
  return all;
}

/** The project's own folder, unless it is new, and the projects that its files were moved from. */
function foldersAtBase({ scope, ecosystem }: Project, copy: string, { top, files: changes }: Difference): string[] {
  const own = relativePath(top, scope.root) || ".";
  const files = new Set((ecosystem ? scope.sources : scope.files).map((file) => posix.join(own, file)));
  const isProject = (folder: string): boolean => existsSync(join(copy, folder, ecosystem?.manifest ?? OVERRIDE_FILE));
  const origins = changes.flatMap((change) => {
    if (change.kind !== "renamed" || !files.has(change.path)) return [];
    return [".", ...foldersOf(change.from)].findLast(isProject) ?? (ecosystem?.allowsLooseSources ? "." : []);
  });
  const arrived = new Set(changes.filter(({ kind }) => kind !== "modified").map(({ path }) => path));
  const existed = ecosystem?.allowsLooseSources || isProject(own) || [...files].some((file) => !arrived.has(file));
  return [...new Set(existed ? [own, ...origins] : origins)].filter((folder) => isDirectory(join(copy, folder)));
}
