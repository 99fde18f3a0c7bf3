/** An attribute with no value must be a known one, or `<It deletes every file>` would be a tag. */
const ATTRIBUTE = String.raw`[\w:-]+\s*=\s*(?:"[^"<]*"|'[^'<]*'|[^\s"'<>=]+)|open|markdown|hidden|controls|allowfullscreen`;

export const TAG_SOURCE = String.raw`<\/?[A-Za-z][A-Za-z\d-]*(?:\s+(?:${ATTRIBUTE}))*\s*\/?>`;

const TAGS = new RegExp(TAG_SOURCE, "g");
/** Tags that part the words on their two sides. */
const PARTING = /^<\/?(?:br|hr|p|div|center|details|summary|[uod]l|li|d[td]|table|t[rdh]|h\d|blockquote|fig\w+)\b/i;

/** Text of the same length, with spaces for each tag that parts words and `filler` for any other. */
export function blankTags(text: string, filler: string): string {
  return text.replace(TAGS, (tag) => (PARTING.test(tag) ? " " : filler).repeat(tag.length));
}
