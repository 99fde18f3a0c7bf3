import { resolve } from "node:path";
import { describeFinding, isMapping, oneLine } from "@jig/core/internal";
import { textField, type Handler } from "./event.ts";

const SLICE_FILE = /(^|[\\/])(spec|slice-[^\\/]*)\.md$/;
const STATUS = /READY_FOR_|IN_PROGRESS|REVIEWED|RECONCILED|DONE|status/i;

/** Reports a slice's status that an edit moved past the gate. */
export const afterEdit: Handler = async (event) => {
  const path = textField(event.tool_input, "file_path");
  if (path === undefined || !SLICE_FILE.test(path)) return undefined;
  // Asking git and the gate costs several times our start-up, and an edit that writes no status needs neither.
  const written = writtenText(event.tool_input);
  if (written !== undefined && !STATUS.test(written)) return undefined;

  const { checkEditedFile } = await import("./edited-file.ts");
  const findings = await checkEditedFile(resolve(textField(event, "cwd") ?? ".", path));
  if (findings.length === 0) return undefined;
  return [
    "jig: this status was edited by hand without passing the gate, so `workflow verify` will refuse it.",
    ...findings.map((finding) => describeFinding(finding) + (finding.fix ? `\n  fix: ${oneLine(finding.fix)}` : "")),
    "Put the earlier status back, and move the slice with `workflow transition`.",
  ].join("\n");
};

/** What the edit put in the file, where the host says. */
function writtenText(input: unknown): string | undefined {
  const edits = isMapping(input) && Array.isArray(input.edits) ? (input.edits as unknown[]) : [input];
  const texts = edits.map((edit) => textField(edit, "new_string") ?? textField(edit, "content"));
  return texts.includes(undefined) ? undefined : texts.join("\n");
}
