import { sectionLines } from "../markdown/outline.ts";
import { dissect } from "./slice.ts";

const PLACEHOLDER = /^(none|tbd|todo|n\/a|na|---)?\.?$/i;

/** Whether `## Assumptions` holds anything but placeholders, which wholly emphasised text is taken for. */
export function hasAssumptions(text: string): boolean {
  const section = (sectionLines(dissect(text), /^assumptions\b/i) ?? []).join("\n");
  return section
    .split(/\n\s*\n|\n(?=\s*[-*+] )/)
    .map((paragraph) => paragraph.trim().replace(/^[-*+] +/, ""))
    .filter((paragraph) => !isEmphasised(paragraph))
    .flatMap((paragraph) => paragraph.split("\n"))
    .some((line) => !PLACEHOLDER.test(line.trim()) && !isEmphasised(line.trim()));
}

function isEmphasised(text: string): boolean {
  return /^(\*{1,3})[^*]+\1\.?$|^(_{1,3})(?:[^_]|(?<=\w)_(?=\w))+\2\.?$/.test(text);
}
