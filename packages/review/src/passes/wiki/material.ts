import { CannotGrade, plural } from "@jig/core/internal";
import { citedSentences, type CitedSentence } from "@jig/wiki-check/internal";
import type { ProjectFiles } from "../../project/files.ts";
import type { Material, Scene } from "../pass.ts";
import { Sheet } from "./sheet.ts";
import { filesOf, isUrgent, rank, type Ranked } from "./urgency.ts";

/** As many as a printed prompt may hold. */
const MOST_CALLS = 3;

/** The wiki's sentences beside their code, the most urgent first. A re-review takes those that `changed` bears on. */
export async function wikiMaterial(scene: Scene, changed: readonly string[] | undefined): Promise<Material> {
  const all = await citedSentences({ root: scene.project.root });
  const judgeable = all.filter(codeTest(scene.files));
  if (judgeable.length === 0) {
    const cause = "no sentence of the wiki cites code that a reviewer may read";
    throw new CannotGrade("NOTHING_TO_REVIEW", cause, "Give its sentences footnotes that name files of the project.");
  }
  const edited = changed && new Set(changed);
  const due = judgeable.filter((sentence) => !edited || filesOf(sentence).some((path) => edited.has(path)));
  const { sheets, left } = fillSheets(await rank(due, scene), scene.files);

  const [withoutCode, urgentLeft] = [all.length - judgeable.length, left.filter(isUrgent).length];
  const since = edited ? ", those touched since the last review" : "";
  const notices = [
    withoutCode > 0 && `Not judged: ${plural(withoutCode, "sentence")} citing no code that the reviewer may read.`,
    urgentLeft > 0 &&
      `Not judged, though touched by the change: ${plural(urgentLeft, "sentence")}. Name their pages as deliverables.`,
  ];
  return {
    batches: sheets.map((sheet) => sheet.toBatch()),
    coverage: `judged ${due.length - left.length} of ${plural(all.length, "sentence")}${since}`,
    notices: notices.filter((notice) => notice !== false),
  };
}

/** Only an urgent sentence is worth a further call. The others fill the room that is left. */
function fillSheets(ranked: Ranked[], files: ProjectFiles): { sheets: Sheet[]; left: Ranked[] } {
  const sheets = [new Sheet(files)];
  for (const [index, sentence] of ranked.entries()) {
    if (sheets.at(-1)?.add(sentence)) continue;
    if (!isUrgent(sentence) || sheets.length === MOST_CALLS) return { sheets, left: ranked.slice(index) };
    sheets.push(new Sheet(files));
    sheets.at(-1)?.add(sentence);
  }
  return { sheets, left: [] };
}

/** Code that is gone counts too: the reviewer can look for what took its place. */
function codeTest(files: ProjectFiles): (sentence: CitedSentence) => boolean {
  const readable = new Set(files.paths);
  return ({ footnotes }) =>
    footnotes.some(({ code }) => code.some(({ path, startLine }) => startLine === 0 || readable.has(path)));
}
