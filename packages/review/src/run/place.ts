import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import { Checkout, exclusionTest, isDirectory, isInside, misuse, relativePath } from "@jig/core/internal";
import {
  computeSubject,
  evidencePath,
  findProject,
  isDecisionPath,
  selectDecision,
  selectSlice,
  type Project,
  type Subject,
  type Target,
} from "@jig/workflow/internal";
import { briefOfBranch } from "../branch/brief.ts";
import type { Pass, Scene } from "../passes/pass.ts";
import { loadConfiguration, type Configuration } from "../project/configuration.ts";
import { openProject } from "../project/files.ts";
import type { SubjectOptions } from "./options.ts";

/** Where a review takes place. All passes of one run share it. */
export interface Place {
  cwd: string;
  project: Project;
  target: Target | undefined;
  configuration: Configuration;
  checkout: Checkout;
}

export async function findPlace(options: SubjectOptions, opened?: Checkout): Promise<Place> {
  const given = resolve(options.cwd ?? ".");
  const cwd = isDirectory(given) ? realpathSync(given) : given;
  if (options.out !== undefined && isDirectory(resolve(cwd, options.out))) {
    throw misuse(`--out names the folder "${options.out}"`, "Name a file.");
  }
  const { project, target } = await findTarget(cwd, options);
  const checkout = opened?.root === project.root ? opened : new Checkout(project.root);
  return { cwd, project, target, checkout, configuration: await loadConfiguration(project, options.settingsFrom) };
}

/** For the answer to a printed prompt. */
export interface Answered {
  /** What the prompt was of. */
  subject?: Subject;
  /** The file that holds the answer. Like `--out`, it belongs to the review and not to its subject. */
  file?: string;
}

export async function setScene(
  place: Place,
  pass: Pass,
  options: SubjectOptions,
  answered: Answered = {},
): Promise<Scene> {
  const { cwd, project, target, configuration, checkout } = place;
  if (pass.needsTarget && target === undefined) {
    throw misuse(
      `the ${pass.name} pass judges a slice, and none is selected`,
      `Run \`review ${pass.name} SPEC SLICE\`.`,
    );
  }
  if (target?.kind === "decision" && pass.name !== "frame-critique") {
    throw misuse(`the ${pass.name} pass cannot judge a decision record`, "Use frame-critique.");
  }
  const { base, deliverables, out } = options;
  const isExcluded = options.isExcluded ?? (await exclusionTest(configuration, project.root));
  const leaveOut = [out, answered.file].filter((file) => file !== undefined);
  const subject = await computeSubject(project, {
    target,
    pass: pass.name,
    base,
    deliverables,
    leaveOut,
    cwd,
    isExcluded,
    checkout,
    pinned: answered.subject,
  });
  // A review of requirements has no base, but its tools read the same files. With all excluded, nothing is hashed.
  const slice = target?.kind === "slice" ? target : undefined;
  const { base: from } =
    subject.scope === "requirements"
      ? await computeSubject(project, { target: slice, base, checkout, isExcluded: () => true })
      : subject;
  const opened = answered.subject || !from ? undefined : await checkout.change(base);
  const change = opened?.base.commit === from?.commit ? opened : from && checkout.since(from.commit);
  const files = await openProject(checkout, isExcluded, change);
  const isBranch = target === undefined && change !== undefined && subject.scope === "change";
  const branch = isBranch ? (options.branch ?? (await briefOfBranch(project, change, { ...options, cwd }))) : undefined;
  return { project, settings: configuration.settings, target, branch, subject, change, files };
}

/** From the project's root, or absolute where `--out` leads outside it. */
export function evidenceFile({ cwd, project, target }: Place, pass: string, out: string | undefined): string {
  if (out === undefined) return evidencePath(target, pass);
  const path = resolve(cwd, out);
  return isInside(project.root, path) ? relativePath(project.root, path) : path;
}

async function findTarget(
  cwd: string,
  { spec, slice, out, intent, criteria }: SubjectOptions,
): Promise<{ project: Project; target?: Target }> {
  if (spec !== undefined && (intent ?? criteria) !== undefined)
    throw misuse("--intent and --spec are for a branch, and a slice is named", "Give one or the other.");
  if (spec === undefined && (out ?? intent ?? criteria) !== undefined) return { project: findProject(cwd) };
  if (spec !== undefined && (isDecisionPath(spec) || /^adr-\d+$/i.test(spec))) {
    const { project, decision } = selectDecision(spec, cwd);
    return { project, target: decision };
  }
  const selection = await selectSlice({ cwd, spec, slice });
  return { project: selection.project, target: selection.slice };
}
