import { CannotGrade, placeOf } from "@jig/core/internal";
import { loadWiki } from "../model/load.ts";
import { locate, type PlaceOptions } from "../model/place.ts";
import { Stoppage } from "../model/stoppage.ts";
import type { Wiki } from "../model/wiki.ts";
import { readAudits } from "../records/renamed-pages.ts";
import { claimHash, claimsCiting, hasChanged, type Claim } from "./claims.ts";
import { excerptsOf, type Excerpt } from "./excerpts.ts";
import type { PageRecord } from "./record.ts";
import { surveyPages } from "./survey/survey.ts";

/** A sentence, table row or infobox row that has a footnote. */
export interface CitedSentence {
  file: string;
  line: number;
  text: string;
  /** How it stands to its page's last audit. `rewritten` takes in a new sentence and a new citation. */
  state: "code-changed" | "rewritten" | "never-audited" | "audited";
  footnotes: CitedFootnote[];
}

export interface CitedFootnote {
  key: string;
  text: string;
  /** Empty for an outside source, and for a file that git ignores. */
  code: Excerpt[];
}

/** Each cited sentence of a wiki, with its code. Throws `CannotGrade` where the wiki is absent or cannot be read. */
export async function citedSentences(options: PlaceOptions = {}): Promise<CitedSentence[]> {
  const wiki = await readableWiki(options);
  const fingerprints = readAudits(wiki);
  const pages = [...wiki.pages.values()].filter(({ file }) => !wiki.isExcluded(file));
  const { notes } = await surveyPages(wiki.root, pages, fingerprints, "show");
  const footnotes = new Map(
    notes.map((note) => [note, { key: note.footnote.key, text: note.footnote.text, code: excerptsOf(note) }]),
  );
  return claimsCiting(notes).map((claim) => ({
    file: claim.page.file,
    line: claim.line,
    text: claim.text,
    state: stateOf(claim, fingerprints.get(claim.page.id)),
    footnotes: claim.notes.flatMap((note) => footnotes.get(note) ?? []),
  }));
}

function stateOf(claim: Claim, record: PageRecord | undefined): CitedSentence["state"] {
  if (record === undefined) return "never-audited";
  const citations = claim.notes.flatMap((note) => note.citations);
  if (citations.some(hasChanged)) return "code-changed";
  const isNewlyCited = citations.some(({ targets }) => targets.some(({ state }) => state === "unrecorded"));
  return isNewlyCited || !record.sentences.includes(claimHash(claim)) ? "rewritten" : "audited";
}

async function readableWiki(options: PlaceOptions): Promise<Wiki> {
  try {
    return await loadWiki(locate(options));
  } catch (error) {
    if (!(error instanceof Stoppage)) throw error;
    const cause = `the wiki cannot be read (${[placeOf(error), error.message].filter(Boolean).join(": ")})`;
    throw new CannotGrade("BAD_WIKI", cause, "Fix that first.", error.file);
  }
}
