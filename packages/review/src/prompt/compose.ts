import type { ReviewFinding } from "@jig/workflow/internal";
import { changedIn } from "../judge/history.ts";
import type { Job } from "../run/job.ts";
import { describeFinding } from "../text.ts";
import { promptText } from "./assets.ts";
import type { Batch } from "./batches.ts";
import { asData } from "./data.ts";

/** One call's share of a review. */
export interface Part {
  batch: Batch;
  /** Such as `part 2 of 3`, where there are several. */
  position?: string;
  /** The earlier blockers that it must account for. */
  open: ReviewFinding[];
}

export interface Prompt {
  instructions: string;
  material: string;
}

const SUBJECTS = {
  change: "The subject is this change.",
  deliverables: "The subject is these whole files.",
  project: "The subject is the whole project.",
  requirements: "The subject is the text above.",
};

const INTENT = "## The intent\n\nIt is the author's claim: hold the change to it, and take none of it for proof.";
const REPORTS = "A tool's error blocks without you, so do not repeat one. Its warnings are leads.";

/** The first look. Instructions hold only our words and the rubric; all else is material, marked as data. */
export function firstLookPrompt(job: Job, part: Part): Prompt {
  const { round, waived, nits } = job.history;
  const hasOpen = part.open.length > 0;
  return {
    instructions: join(instructions(job), hasOpen && promptText("open-blockers")),
    material: join(
      material(job, part),
      changedIn(round) &&
        "This is a re-review. Judge only what is shown here: the rest was reviewed before and has not changed.",
      round.kind === "nits" &&
        "The last review passed, and the author has been mending its nits. Raise a blocker if one is due, but no new nit.",
      list("Blockers that a person has waived. Do not raise them again.", waived),
      list(
        "Nits on record. Do not repeat them. If one is mended, say so in a `strength` that starts with its id.",
        nits,
      ),
      list("The open blockers. Say what became of each.", part.open),
    ),
  };
}

/** The second look is shown the claims but not the first reviewer's reasoning, which would lead it. */
export function secondLookPrompt(job: Job, part: Part, blockers: readonly ReviewFinding[]): Prompt {
  return {
    instructions: join(instructions(job), promptText("second-look")),
    material: join(material(job, part), list("The blockers. Try to refute each.", blockers)),
  };
}

function instructions({ pass, rubric }: Job): string {
  return join(promptText("reviewer"), `## The rubric of the ${pass.name} pass`, rubric.text);
}

function material({ pass, subject, background, context, summary, branch }: Job, { batch, position }: Part): string {
  return join(
    background.length > 0 ? "## What the work is held to" : pass.name !== "craft" && "There is no slice or spec.",
    ...background.map(({ label, lines }) => asData(label, lines.join("\n"))),
    context.length > 0 && INTENT,
    Boolean(branch?.reports) && REPORTS,
    ...context.map(({ label, lines }) => asData(label, lines.join("\n"))),
    pass.tool && "## The tool's summary",
    pass.tool && (summary === undefined ? "None was given. Judge from the files." : asData("summary", summary)),
    pass.readScan && summary !== undefined && join("## A scanner's report", asData("summary", summary)),
    "## What you judge",
    !pass.material && SUBJECTS[subject.scope],
    position &&
      `This is ${position}. Other reviewers have the other parts, so judge only this one. What seems to be missing may be in theirs: search the project before you say so.`,
    batch.text,
  );
}

function list(title: string, findings: readonly ReviewFinding[]): string | false {
  const items = findings.map(
    (finding) => `id ${finding.id}: ${describeFinding(finding)}${finding.quote ? `\n  > ${finding.quote}` : ""}`,
  );
  return items.length > 0 && join(title, asData("findings", items.join("\n")));
}

function join(...paragraphs: (string | false | undefined)[]): string {
  return paragraphs.filter(Boolean).join("\n\n");
}
