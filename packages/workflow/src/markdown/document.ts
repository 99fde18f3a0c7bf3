import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CannotGrade, lineEndOf, writeAtomic } from "@jig/core/internal";
import { toScalar, type FrontMatter } from "./front-matter.ts";

/** A file that is edited by lines. Its BOM, its line ends and every line that is not touched stay as they are. */
export class Document {
  readonly #path: string;
  readonly #original: string;
  readonly #bom: string;
  readonly #lines: { text: string; end: string }[];

  constructor(root: string, file: string) {
    this.#path = join(root, file);
    const bytes = readFileSync(this.#path);
    if (!isUtf8(bytes)) {
      throw new CannotGrade("UNREADABLE", `cannot edit ${file}: it is not UTF-8`, "Save it as UTF-8.", file);
    }
    this.#original = bytes.toString();
    this.#bom = this.#original.startsWith("\ufeff") ? "\ufeff" : "";
    const parts = this.#original.slice(this.#bom.length).split(/(\r\n|\r|\n)/);
    this.#lines = parts.flatMap((text, index) => (index % 2 === 0 ? { text, end: parts[index + 1] ?? "" } : []));
  }

  /** With LF line ends and no BOM, as our parsers take it. */
  get text(): string {
    return this.#lines.map(({ text }) => text).join("\n");
  }

  edit(index: number, change: (line: string) => string): void {
    const line = this.#lines[index];
    if (line) line.text = change(line.text);
  }

  splice(index: number, count: number, lines: readonly string[] = []): void {
    const end = lineEndOf(this.#original);
    this.#lines.splice(index, count, ...lines.map((text) => ({ text, end })));
    for (const [at, line] of this.#lines.entries()) line.end = at === this.#lines.length - 1 ? "" : line.end || end;
  }

  /** Changes one key in place, or appends it. `offset` is the index of the line from which `matter` counts. */
  setField(matter: FrontMatter, key: string, value: string, offset = 0): void {
    const field = matter.fields.get(key);
    if (!field) return this.splice(offset + matter.close, 0, [`${key}: ${toScalar(value)}`]);
    if (field.value === value) return;
    const index = offset + field.index;
    const comment = field.comment.replace(/^#/, " #");
    this.edit(index, (line) => `${line.slice(0, line.indexOf(":"))}: ${toScalar(value)}${comment}`);
    this.splice(index + 1, field.lineCount - 1, field.innerComments);
  }

  /** Removes a key with all the lines of its value. Comments on them stay, on lines of their own. */
  removeField(matter: FrontMatter, key: string, offset = 0): void {
    const field = matter.fields.get(key);
    if (!field) return;
    this.splice(offset + field.index, field.lineCount, [field.comment.trim(), ...field.innerComments].filter(Boolean));
  }

  /** Returns whether there was anything to write. */
  save(): boolean {
    const content = this.#bom + this.#lines.map(({ text, end }) => text + end).join("");
    if (content !== this.#original) writeAtomic(this.#path, content);
    return content !== this.#original;
  }
}
