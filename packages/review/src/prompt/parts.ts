import { CannotGrade } from "@jig/core/internal";
import { changedIn } from "../judge/history.ts";
import type { Material } from "../passes/pass.ts";
import type { Job } from "../run/job.ts";
import { BATCH_CHARACTERS } from "./batches.ts";
import type { Part } from "./compose.ts";
import { projectMap, subjectMaterial } from "./subject.ts";

/** The job's material, in at most `most` batches. Nothing is cut to make it fit. */
export async function gatherMaterial(job: Job, most: number): Promise<Material> {
  const { pass, subject, summary, history, background } = job;
  if (background.flatMap(({ lines }) => lines).join("\n").length > BATCH_CHARACTERS) {
    throw new CannotGrade("TOO_LARGE", `${job.target?.file} is too long for one prompt`, "Split it.");
  }
  let material = await (pass.material ?? subjectMaterial)(job, changedIn(history.round));
  if (
    pass.tool &&
    !pass.material &&
    summary !== undefined &&
    subject.scope === "project" &&
    material.batches.length > 1
  ) {
    material = projectMap(job);
  }
  if (material.batches.length <= most) return material;
  const cause = `the subject is too large: it fills ${material.batches.length} prompts, and the limit is ${most}`;
  const advice = "Give a nearer --base, name deliverables, or list generated files under `exclude` in the settings.";
  throw new CannotGrade("TOO_LARGE", cause, advice);
}

/** Each open blocker goes to the first batch that shows its file, and otherwise to the first of all. */
export function toParts({ history }: Job, { batches }: Material): Part[] {
  const all = batches.length > 0 ? batches : [{ files: [], text: "" }];
  const homeOf = (file: string | null): number =>
    Math.max(
      0,
      all.findIndex(({ files }) => files.includes(file ?? "")),
    );
  return all.map((batch, index) => ({
    batch,
    position: all.length > 1 ? `part ${index + 1} of ${all.length}` : undefined,
    open: history.open.filter(({ file }) => homeOf(file) === index),
  }));
}
