// Tells a decorated CHECK line from a sentence that speaks of one. A plain line is never judged so.

/** A sentence may go on with these after the label. No command starts with one. */
const SENTENCE_OPENING =
  /^(?:[,;—–-] |\.?\)|(?:lines?|labels?|prefix(?:es)?|markers?|commands|is|are|and|or|the|that|whether)(?:[.,:]?\s|[.,:]$)|(?:lines?|labels?)$)/i;
const SMALL_WORD = /(?:^|\s)(?:the|an?|is|are|was|be|must|should|that|of|to|its?|with|when|not)(?:\s|$)/;
const SURELY_COMMAND = /^(?:`|echo\b|printf\b)|^[^`]*\s(?:--?[a-z]|\|\|?\s|&&\s)/;
const QUOTED = /"[^"]*"|'[^']*'|`[^`]*`/g;

const NO_WORDS = /^[^\p{L}\p{N}`|&;<>]*$/u;
const RESULT =
  /^[^\p{L}\p{N}`|&;<]*(?:(?:must|should) )?(?:pass(?:e[sd])?|ok|green|exit(?:s|ed)? (?:code )?0)\b[^`]*$/iu;
const ASIDE = /^\s*(?:[(—–→]|-+>? |<!--)[^`]*$/;

/** `text` follows the label. A label in backticks is how prose usually names it, so there more counts as prose. */
export function readsAsProse(text: string, isLabelCode: boolean): boolean {
  if (SENTENCE_OPENING.test(text)) return true;
  if (!isLabelCode || SURELY_COMMAND.test(text)) return false;
  const unquoted = text.replace(QUOTED, "");
  return /^\.?$/.test(text) || SMALL_WORD.test(unquoted) || /\s\p{L}+[.:]$/u.test(unquoted);
}

/** Whether the text after a command is nothing, a mark such as ✅, or a word on how it went. */
export function isResult(text: string): boolean {
  return NO_WORDS.test(text) || RESULT.test(text);
}

/** Whether the text after a command is a result, or is set off by a dash or by parentheses. */
export function isRemark(text: string): boolean {
  return isResult(text) || ASIDE.test(text);
}

/** Whether a line in backticks only ends the sentence of the line above it. */
export function endsSentence(line: string, lineAbove: string): boolean {
  return /^\s*`.*`[.,)]+$/.test(line.trimEnd()) && /[\p{L},(]$/u.test(lineAbove.trimEnd());
}
