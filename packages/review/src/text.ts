import { placeOf, toLf } from "@jig/core/internal";
import type { RawFinding } from "@jig/workflow/internal";

/** `file:line — text` */
export function describeFinding({ file, line, text }: RawFinding): string {
  return file === null ? text : `${placeOf({ file, line: line ?? undefined })} — ${text}`;
}

/** Text that may have been saved on Windows or pasted from a web page, in the form that our parsers read. */
export function tidy(text: string): string {
  return toLf(text.replace(/^\ufeff/, "")).replaceAll("\u00a0", " ");
}
