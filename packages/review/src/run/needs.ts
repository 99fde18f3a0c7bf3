// Which passes `review all` runs: those of the next transition, and those that `workflow verify` would ask for.
import { Checkout } from "@jig/core/internal";
import { findRefusals, judgeReviews, parseState, type PassJudgement } from "@jig/workflow/internal";
import type { SubjectOptions } from "./options.ts";
import type { Place } from "./place.ts";

export type Need = Pick<PassJudgement, "pass"> & Partial<PassJudgement>;

interface Needs {
  /** With the slice that was chosen, where none is in progress. */
  place: Place;
  stage?: string;
  passes: Need[];
}

const MOST_NOTICES = 5;

export async function findNeeds(place: Place, options: SubjectOptions & { stage?: string }): Promise<Needs> {
  const { project, checkout, configuration } = place;
  const { base } = options;
  const wanted = options.stage === undefined ? undefined : parseState(options.stage);
  if (place.target?.kind === "decision") return { place, passes: [{ pass: "frame-critique" }] };
  const { slices } = await findRefusals(project, checkout, base);
  // An edit after DONE makes that slice's evidence stale. A new review of the last such slice speaks for the others too.
  const target = place.target ?? slices.findLast(({ passes }) => passes.some(({ state }) => state === "stale"))?.slice;
  if (target === undefined) {
    // A change with no slice gets what every slice would. Where that is nothing, its health can still be judged.
    const { passes = ["compliance", "craft"] } = configuration.settings.gate ?? {};
    return { place, passes: (passes.length > 0 ? passes : ["code-health"]).map((pass) => ({ pass })) };
  }
  const { stage, passes } = await judgeReviews(project, target, { stage: wanted, base, checkout });
  const refused = wanted ? undefined : slices.find(({ slice }) => slice.file === target.file && slice.id === target.id);
  const needs = new Map(passes.map((judged) => [judged.pass, judged]));
  // A finished slice that never had evidence is reviewed only for a stage that the user names.
  const isDue = ({ state }: PassJudgement): boolean => (stage ? state !== "fresh" : state === "stale");
  for (const judged of refused?.passes.filter(isDue) ?? []) needs.set(judged.pass, judged);
  return {
    place: { ...place, target },
    stage: stage ?? (needs.size > 0 ? target.status : undefined),
    passes: [...needs.values()],
  };
}

/** What `workflow verify` would still refuse after the reviews, apart from the passes that the report speaks of itself. */
export async function describeRefusals(place: Place, reported: Need[], base: string | undefined): Promise<string[]> {
  const { project, target } = place;
  // A new checkout, since the reviews have written evidence.
  const { slices, others } = await findRefusals(project, new Checkout(project.root), base);
  const findings = slices.flatMap(({ slice, passes, findings }) => {
    const isTarget = slice.file === target?.file && slice.id === target.id;
    const own = passes.filter(({ pass }) => isTarget && reported.some((need) => need.pass === pass));
    return findings.filter((finding) => !own.some((judged) => judged.findings.includes(finding)));
  });
  const lines = [...findings, ...others].map(
    ({ message, fix }) => `\`workflow verify\` would refuse: ${message}${fix ? `. Fix: ${fix}` : ""}`,
  );
  const rest = lines.length - MOST_NOTICES;
  return [
    ...lines.slice(0, MOST_NOTICES),
    ...(rest > 0 ? [`It would refuse ${rest} more: see \`workflow status\`.`] : []),
  ];
}
