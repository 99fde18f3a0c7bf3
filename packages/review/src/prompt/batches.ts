import { asData } from "./data.ts";

/** About 60,000 tokens: a third of the smallest current context window, which leaves room to read more. */
export const BATCH_CHARACTERS = 200_000;

/** A labelled stretch of text for the reviewer to judge, and the file that it comes from. */
export interface Piece {
  file: string;
  label: string;
  lines: readonly string[];
}

/** The material of one call to the reviewer. */
export interface Batch {
  /** The files that it shows. An open blocker goes to the batch that shows its file. */
  files: string[];
  /** Whatever comes from the project is already marked with `asData`. */
  text: string;
}

/** Packs pieces, in order, into as few batches as hold them. Nothing is cut: a long piece continues in the next one. */
export function toBatches(pieces: readonly Piece[], size = BATCH_CHARACTERS): Batch[] {
  const batches: Batch[] = [];
  for (const { file, label, lines } of pieces) {
    const parts = split(lines.join("\n"), size);
    parts.forEach((part, index) => {
      const text = asData(parts.length > 1 ? `${label} (part ${index + 1} of ${parts.length})` : label, part);
      const last = batches.at(-1);
      if (last === undefined || last.text.length + text.length > size) batches.push({ files: [file], text });
      else Object.assign(last, { files: [...last.files, file], text: `${last.text}\n\n${text}` });
    });
  }
  return batches;
}

/** At the end of a line, wherever there is one. */
function split(text: string, size: number): string[] {
  const parts: string[] = [];
  let rest = text;
  while (rest.length > size) {
    const end = rest.lastIndexOf("\n", size - 1) + 1 || size;
    parts.push(rest.slice(0, end));
    rest = rest.slice(end);
  }
  return [...parts, rest];
}
