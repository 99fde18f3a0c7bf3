import { assetPath, misuse, readText, suggest, toJson, type Format, type Output } from "@jig/core/internal";
import { CODES, fileNameOf } from "../codes.ts";

export function explain(wanted: string, format: Format): Output {
  const entry = CODES.find(({ code }) => fileNameOf(code) === fileNameOf(wanted));
  if (entry === undefined) {
    const known = CODES.map(({ code }) => code);
    throw misuse(`unknown code "${wanted}"`, suggest(wanted, known));
  }
  const page = readText(assetPath("checklint", `${fileNameOf(entry.code)}.md`));
  return { stdout: format === "json" ? toJson({ schema: 1, tool: "checklint", ...entry, page }) : page, exitCode: 0 };
}
