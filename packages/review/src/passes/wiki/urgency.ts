import { textOf } from "@jig/core/internal";
import type { CitedSentence } from "@jig/wiki-check/internal";
import { linesOf } from "../../project/files.ts";
import type { Scene } from "../pass.ts";

/** Why a sentence is judged, most urgent first. The reviewer is shown these words. */
export const REASONS = [
  "its code changed",
  "its text changed",
  "its page or a file that it cites is in the subject",
  "never audited",
  "audited",
] as const;

export type Reason = (typeof REASONS)[number];

export interface Ranked extends CitedSentence {
  reason: Reason;
}

/**
 * Orders sentences by how likely they are to have gone wrong. A change counts from the base as well as from the audit,
 * since an author can audit a page without reading it.
 */
export async function rank(sentences: readonly CitedSentence[], scene: Scene): Promise<Ranked[]> {
  const isNew = await noveltyTest(sentences, scene);
  const inSubject = new Set(scene.subject.scope === "project" ? [] : scene.subject.files.map(({ path }) => path));
  const touchesSubject = (sentence: CitedSentence): boolean => filesOf(sentence).some((path) => inSubject.has(path));
  const pageLines = new Map<string, string[]>();
  const reasonOf = (sentence: CitedSentence): Reason => {
    const { file, line, state, footnotes } = sentence;
    const code = footnotes.flatMap((footnote) => footnote.code);
    if (state === "code-changed" || code.some(({ path, text }) => isNew(path, text))) return REASONS[0];
    if (!pageLines.has(file))
      pageLines.set(file, inSubject.has(file) ? linesOf(scene.files.read(file).text ?? "") : []);
    if (state === "rewritten" || isNew(file, pageLines.get(file)?.[line - 1] ?? "")) return REASONS[1];
    if (touchesSubject(sentence)) return REASONS[2];
    return state === "never-audited" ? REASONS[3] : REASONS[4];
  };
  const ranked = sentences.map((sentence) => ({ ...sentence, reason: reasonOf(sentence) }));
  // What the user named as deliverables goes before all else.
  const isNamed = (sentence: Ranked): boolean => scene.subject.scope === "deliverables" && touchesSubject(sentence);
  const placeOf = (sentence: Ranked): number =>
    REASONS.indexOf(sentence.reason) - (isNamed(sentence) ? REASONS.length : 0);
  return ranked.sort((a, b) => placeOf(a) - placeOf(b));
}

/** Whether the work under review, or anything since the audit, bears on it. */
export function isUrgent({ reason }: Ranked): boolean {
  return REASONS.indexOf(reason) <= 2;
}

/** Its page and the files that it cites. */
export function filesOf({ file, footnotes }: CitedSentence): string[] {
  return [file, ...footnotes.flatMap(({ code }) => code.map(({ path }) => path))];
}

/** Tells whether some text of a file is absent from the base's version of it. */
async function noveltyTest(
  sentences: readonly CitedSentence[],
  { change, subject }: Scene,
): Promise<(path: string, text: string) => boolean> {
  const used = new Set(sentences.flatMap(filesOf));
  const changed = subject.files.filter(({ path, kind }) => kind !== "unchanged" && used.has(path));
  const oldPaths = changed.map(({ from, path }) => from ?? path);
  const blobs = await change?.readAtBase(oldPaths);
  const before = new Map(changed.map(({ from, path }) => [path, textOf(blobs?.get(from ?? path))]));
  return (path, text) => before.get(path)?.includes(text) === false;
}
