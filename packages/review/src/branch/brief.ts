// What a review of a branch is held to, where there is no slice.
import { readCiIntent, truncate, type Change } from "@jig/core/internal";
import { Marker, readBranchWaivers, type Project } from "@jig/workflow/internal";
import type { Piece } from "../prompt/batches.ts";
import { numberedProse } from "../prompt/target.ts";
import { findCriteria, readCriteria, type Criteria } from "./criteria.ts";

export interface BranchOptions {
  /** What the change is for, beside its commit messages. In CI, the pull request's title and body by default. */
  intent?: string;
  /** A Markdown file or a folder, in place of the specs that the branch changed. */
  criteria?: string;
}

/** Plain data, so that it can be kept between a prompt and its answer. */
export interface BranchBrief {
  intent: string;
  messages: string[];
  criteria: Criteria[];
  /** What the tools found. */
  reports?: string;
}

const MOST_INTENT_BYTES = 20_000;

export async function briefOfBranch(
  project: Project,
  change: Change,
  options: BranchOptions & { cwd: string },
): Promise<BranchBrief> {
  const { intent = readCiIntent(change.checkout.top().root), criteria, cwd } = options;
  return {
    intent: intent.trim(),
    messages: await change.messages(),
    criteria: criteria === undefined ? await findCriteria(project, change) : readCriteria(criteria, cwd, project.root),
  };
}

export function criteriaPieces({ criteria }: BranchBrief): Piece[] {
  return criteria.map(({ file, text }) => ({
    file,
    label: `criteria, in ${file}`,
    lines: numberedProse(text.split("\n")),
  }));
}

/** The intent, and what the tools found. A new commit message does not by itself call for a review of every file. */
export function contextPieces({ intent, messages, reports = "" }: BranchBrief): Piece[] {
  const texts = { "stated intent": intent, "commit messages": messages.join("\n\n"), "the tools' findings": reports };
  return Object.entries(texts)
    .filter(([, text]) => text !== "")
    .map(([label, text]) => ({ file: "", label, lines: [truncate(text, MOST_INTENT_BYTES)] }));
}

/** The ids of the findings whose waivers are in force. */
export async function waivedOnBranch(change: Change): Promise<string[]> {
  const waivers = await readBranchWaivers(change, new Marker(change));
  return waivers.flatMap(({ waiver, isInForce }) => (isInForce && waiver ? waiver.finding : []));
}
