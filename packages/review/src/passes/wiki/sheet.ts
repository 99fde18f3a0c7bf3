import { truncate } from "@jig/core/internal";
import type { Excerpt } from "@jig/wiki-check/internal";
import { linesOf, numbered, type ProjectFiles } from "../../project/files.ts";
import { BATCH_CHARACTERS, type Batch } from "../../prompt/batches.ts";
import { asData } from "../../prompt/data.ts";
import type { Ranked } from "./urgency.ts";

/** More sentences than this in one call get skimmed. */
const MOST_SENTENCES = 100;
const MOST_LINES = 300;
const LONGEST_LINE = 1000;

/** The material of one call: some sentences, then each piece of code that they cite, once. */
export class Sheet {
  private readonly files: ProjectFiles;
  private readonly sentences: Ranked[] = [];
  private readonly code = new Map<string, string>();
  private size = 0;

  constructor(files: ProjectFiles) {
    this.files = files;
  }

  /** Adds the sentence, unless the sheet is too full for it and its code. */
  add(sentence: Ranked): boolean {
    if (this.sentences.length === MOST_SENTENCES) return false;
    const excerpts = sentence.footnotes
      .flatMap(({ code }) => code)
      .filter((excerpt) => !this.code.has(nameOf(excerpt)));
    const blocks = new Map(excerpts.map((excerpt) => [nameOf(excerpt), this.show(excerpt)]));
    const size = [describe(sentence), ...blocks.values()].join().length;
    if (this.sentences.length > 0 && this.size + size > BATCH_CHARACTERS) return false;
    this.sentences.push(sentence);
    for (const [name, block] of blocks) this.code.set(name, block);
    this.size += size;
    return true;
  }

  toBatch(): Batch {
    const list = asData("the sentences to judge", this.sentences.map(describe).join("\n\n") || "None.");
    return {
      files: [...new Set(this.sentences.map(({ file }) => file))],
      text: [list, ...this.code.values()].join("\n\n"),
    };
  }

  /** The code is read again through the project's files, which withhold secrets. */
  private show(excerpt: Excerpt): string {
    const { path, startLine, endLine } = excerpt;
    if (startLine === 0) return asData(`${nameOf(excerpt)}: not shown, since it is gone, a folder or binary`, "");
    const { text, refusal } = this.files.read(path);
    if (text === undefined) return asData(`${nameOf(excerpt)}: not shown, since ${refusal}`, "");
    const lines = linesOf(text).slice(startLine - 1, Math.min(endLine, startLine + MOST_LINES - 1));
    const cut = endLine - startLine >= MOST_LINES ? `: its first ${MOST_LINES} lines; read the rest yourself` : "";
    const shown = lines.map((line) => truncate(line, LONGEST_LINE));
    return asData(nameOf(excerpt) + cut, numbered(shown, startLine).join("\n"));
  }
}

function describe({ file, line, reason, text, footnotes }: Ranked): string {
  const sources = footnotes.flatMap(({ key, text: source, code }) => [
    `  [^${key}]: ${source}`,
    ...(code.length > 0 ? [`    code: ${code.map(nameOf).join(", ")}`] : []),
  ]);
  return [`${file}:${line} (${reason}): ${text}`, ...sources].join("\n");
}

function nameOf({ path, symbol, startLine, endLine }: Excerpt): string {
  return startLine > 0 ? `${path}:${startLine}-${endLine}` : [path, symbol].filter(Boolean).join(" ");
}
