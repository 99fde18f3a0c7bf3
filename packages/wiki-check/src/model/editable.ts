import { isUtf8 } from "node:buffer";
import { CannotGrade } from "@jig/core/internal";

/** A file's text with its BOM and line ends, such that writing it back gives the same bytes. */
export function editableText(bytes: Buffer, file: string): string {
  if (isUtf8(bytes)) return bytes.toString();
  throw new CannotGrade("UNREADABLE", `${file} is not UTF-8, so it cannot be edited safely`, "Save it as UTF-8.", file);
}
