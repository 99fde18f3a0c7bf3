import { oneLine } from "@jig/core/internal";

/** Other people's text for one line of Markdown, in which it can open no HTML tag or comment. Code spans stay. */
export function asText(text: string): string {
  return oneLine(text).replace(/`[^`]*`|<(?=[a-z!/?])/gi, (match) => (match === "<" ? "&lt;" : match));
}
