import { resolve } from "node:path";
import { CannotGrade, isFile, sha256, toUngraded, type Ruling } from "@jig/core/internal";
import { evidencePath, judgeReviews, readEvidence } from "@jig/workflow/internal";
import { contextPieces, criteriaPieces, waivedOnBranch } from "../branch/brief.ts";
import { readHistory, type Earlier, type History, type Present } from "../judge/history.ts";
import type { Pass, Scene } from "../passes/pass.ts";
import type { Piece } from "../prompt/batches.ts";
import type { Rubric } from "../prompt/rubric.ts";
import { requirementsPiece } from "../prompt/target.ts";
import type { SubjectOptions } from "./options.ts";
import { evidenceFile, type Place } from "./place.ts";

/** All that one review of one pass works from. */
export interface Job extends Scene {
  cwd: string;
  pass: Pass;
  rubric: Rubric;
  summary: string | undefined;
  /** What the tool's report means, where the tool ran in this process. */
  ruling?: Ruling;
  /** The slice or decision, as the reviewer is shown it. */
  background: Piece[];
  /** A branch's intent, and what the tools found. */
  context: Piece[];
  /** Where the evidence goes. */
  path: string;
  keys: Present["keys"];
  history: History;
  /** The ids of the blockers in the evidence, as it is now, whose waivers are in force. */
  findWaived(): Promise<readonly string[]>;
}

export interface Brief {
  pass: Pass;
  rubric: Rubric;
  summary: string | undefined;
  ruling?: Ruling;
  /** What tells this reviewer from another. Undefined for one whose work cannot be repeated, such as a person. */
  reviewer: readonly (string | undefined)[] | undefined;
}

export async function prepareJob(place: Place, scene: Scene, brief: Brief, options: SubjectOptions): Promise<Job> {
  const { pass, rubric, summary, ruling, reviewer } = brief;
  const { subject, target, branch, files } = scene;
  if (subject.files.length === 0 && subject.scope !== "requirements") {
    throw new CannotGrade("NOTHING_TO_REVIEW", "the project has no file to review", "Run it in the project's folder.");
  }
  const own = pass.background?.(scene) ?? (branch?.criteria.length ? criteriaPieces(branch) : undefined);
  const context = branch ? contextPieces(branch) : [];
  const keys = {
    setup: reviewer && hash([rubric.key, ...reviewer]),
    background: own && backgroundKey(own),
    context: context.length > 0 ? hash(context) : undefined,
  };
  const path = evidenceFile(place, pass.name, options.out);
  const lookUp = (): Promise<Earlier | undefined> => findEarlier(place, scene, pass.name, path, options.base);
  const findWaived = async (): Promise<readonly string[]> => (await lookUp())?.waived ?? [];
  const history = readHistory(await lookUp(), { subject, files, summary, keys, force: options.force ?? false });
  const background = own ?? (target ? [requirementsPiece(target)] : []);
  return {
    ...scene,
    cwd: place.cwd,
    pass,
    rubric,
    summary,
    ruling,
    background,
    context,
    path,
    keys,
    history,
    findWaived,
  };
}

/** Without the line numbers, which a new key in the front matter moves. */
export function backgroundKey(pieces: readonly Piece[]): string {
  return hash(pieces.flatMap(({ lines }) => lines.map((line) => line.replace(/^\d+/, ""))));
}

async function findEarlier(
  { checkout }: Place,
  scene: Scene,
  pass: string,
  path: string,
  base: string | undefined,
): Promise<Earlier | undefined> {
  const { project, target, subject } = scene;
  if (!isFile(resolve(project.root, path))) return undefined;
  if (target?.kind === "slice" && path === evidencePath(target, pass)) {
    const [judged] = (await judgeReviews(project, target, { passes: [pass], base, checkout })).passes;
    return judged?.evidence && { evidence: judged.evidence, waived: judged.waived, isStale: judged.state === "stale" };
  }
  const evidence = await readEvidence(project, path).catch((error: unknown) => {
    if (toUngraded(error).code === "NEWER_FORMAT") throw error;
    return undefined;
  });
  // With no slice, one file serves every change in turn, and a review from another base was of other work.
  const isSameWork =
    target?.kind === "decision"
      ? Number(evidence?.adr) === Number(target.number)
      : evidence?.slice === (target?.label ?? "none") && evidence.hashes?.base?.commit === subject.base?.commit;
  if (evidence?.pass !== pass || !isSameWork) return undefined;
  return { evidence, waived: scene.branch && scene.change ? await waivedOnBranch(scene.change) : [], isStale: false };
}

function hash(value: unknown): string {
  return sha256(JSON.stringify(value)).slice(0, 16);
}
