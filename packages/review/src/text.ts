import { placeOf, toLf } from "@jig/core/internal";
import type { RawFinding } from "@jig/workflow/internal";

/** Up to five names, and a count of the rest. */
export function nameSome(names: readonly string[]): string {
  return names.slice(0, 5).join(", ") + (names.length > 5 ? ` and ${names.length - 5} more` : "");
}

/** `file:line — text` */
export function describeFinding({ file, line, text }: RawFinding): string {
  return file === null ? text : `${placeOf({ file, line: line ?? undefined })} — ${text}`;
}

/** Text that may have been saved on Windows or pasted from a web page, in the form that our parsers read. */
export function tidy(text: string): string {
  return toLf(text.replace(/^\ufeff/, "")).replaceAll("\u00a0", " ");
}
