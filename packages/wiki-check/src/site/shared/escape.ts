const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** Text made safe for an element's content or a double-quoted attribute. */
export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => ENTITIES[character] ?? character);
}

const CODE_SPAN = /`([^`\n]+)`/g;

/** A field of front matter. It is text, in which only backticks mean anything. */
export function field(text: string): string {
  return escapeHtml(text).replace(CODE_SPAN, "<code>$1</code>");
}

/** A field as it is read, for where there can be no markup. It is not escaped. */
export function fieldText(text: string): string {
  return text.replace(CODE_SPAN, "$1");
}
