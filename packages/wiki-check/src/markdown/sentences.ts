import { isAbbreviation } from "./abbreviations.ts";
import { EMPHASIS_END, lastSpanBy, MARK, type Passage } from "./passage.ts";

const CLOSERS = `["'”’»)\\]*_」』）${EMPHASIS_END}]*`;
/** A run of stops, then closing quotes and brackets, then the marks that still belong to the sentence. */
const ENDING = new RegExp(`([.!?…。！？؟।۔։።]+)(${CLOSERS})((?:\\s*${MARK}${CLOSERS})*)(\\s*)`, "g");
/** Stops of scripts that put no space between sentences. */
const UNSPACED = /[。！？]/;
/** How much text on each side of a stop is looked at. */
const CONTEXT = 30;

/** The offset at which each sentence of a passage ends. Together they cover all of it. */
export function sentenceEnds(passage: Passage): number[] {
  const { prose } = passage;
  const ends: number[] = [];
  ENDING.lastIndex = 0;
  for (let match = ENDING.exec(prose); match; match = ENDING.exec(prose)) {
    const end = match.index + match[0].length;
    if (end < prose.length && endsSentence(match, prose) && !isWithinLink(passage, match)) {
      ends.push(end);
    }
  }
  return [...ends, prose.length];
}

function endsSentence(
  { 0: ending, 1: stops = "", 2: closers, 3: marks, 4: space, index }: RegExpExecArray,
  prose: string,
): boolean {
  if (UNSPACED.test(stops)) return true;
  if (!space && !marks) return false;
  const after = prose.slice(index + ending.length, index + ending.length + CONTEXT);
  if (marks) return space ? !/^[,;:]/.test(after) : /^\p{L}/u.test(after);
  // A sentence goes on after a quoted question, an aside or a pause: `It asks "Sure?" and waits.`
  const isInterruption = stops.endsWith("…") || stops.endsWith("..") || (closers !== "" && !isBoldStop(stops, closers));
  if (isInterruption && /^[\p{Ll}—–,;:(-]/u.test(after)) return false;
  return stops !== "." || !isAbbreviation(prose.slice(Math.max(0, index - CONTEXT), index), after);
}

function isBoldStop(stops: string, closers = ""): boolean {
  return stops === "." && closers.replaceAll(EMPHASIS_END, "") === "";
}

/** A link's text is a name, whatever stops it holds. */
function isWithinLink({ links }: Passage, { 0: ending, index }: RegExpExecArray): boolean {
  const link = lastSpanBy(links, index);
  return link !== undefined && link.end > index + ending.length;
}
