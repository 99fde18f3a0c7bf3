import { CannotGrade } from "@jig/core/internal";
import type { Document } from "../markdown/document.ts";
import { isTitled, sectionEnd } from "../markdown/outline.ts";
import { dissect, parseSlices, STATUS_MARKER, type Anatomy, type Slice } from "../specs/slice.ts";
import type { State } from "../specs/states.ts";

const CHECKBOX = /^(\s*(?:[-*+]|\d+[.)])\s+)\[[ xX]\]/;

/** Edits one slice within its file. */
export class SliceEditor {
  readonly #document: Document;
  readonly #slice: Slice;

  constructor(document: Document, slice: Slice) {
    this.#document = document;
    this.#slice = slice;
  }

  /** Rewrites each form of the status that the slice has. */
  setStatus(state: State): void {
    const { offset, matter, prose } = this.#locate();
    const marker = prose.findIndex((line) => STATUS_MARKER.test(line));
    if (marker < 0 && !matter) {
      const { file, id } = this.#slice;
      const advice = "Give it front matter with `status: DRAFT`, or a line `**STATUS: DRAFT**`.";
      throw new CannotGrade("BAD_SLICE", `slice ${id} in ${file} has no status to change`, advice, file);
    }
    if (marker >= 0)
      this.#document.edit(offset + marker, (line) => line.replace(STATUS_MARKER, `**STATUS: ${state}**`));
    if (marker < 0 || matter?.fields.has("status")) this.setField("status", state);
  }

  /** A slice without front matter gains none. */
  setField(key: string, value: string): void {
    const { offset, matter } = this.#locate();
    if (matter) this.#document.setField(matter, key, value, offset);
  }

  removeField(key: string): void {
    const { offset, matter } = this.#locate();
    if (!matter?.fields.has(key)) return;
    this.#document.removeField(matter, key, offset);
    // An earlier line with the same key would now take over.
    this.removeField(key);
  }

  /** Ticks the one checkbox above `### Close-out` that holds a phrase. Returns how many hold it. */
  tick(phrase: string): number {
    const { offset, prose, headings } = this.#locate();
    const end = headings.find(({ title }) => /^close-out/i.test(title))?.index;
    const boxes = [...prose.slice(0, end).entries()].filter(
      ([, line]) => CHECKBOX.test(line) && line.toLowerCase().includes(phrase),
    );
    const [only] = boxes.length === 1 ? boxes : [];
    if (only)
      this.#document.edit(offset + only[0], (line) => line.replace(CHECKBOX, (box) => box.replace("[ ]", "[x]")));
    return boxes.length;
  }

  /** Adds items to the section with a heading such as `### Gate log`, which is begun at the slice's end if need be. */
  log(heading: string, items: readonly string[]): void {
    if (items.length === 0) return;
    const parts = this.#locate();
    const wanted = heading.replace(/^#+ /, "");
    const section = parts.headings.find(({ level, title }) => level > 1 && isTitled(title, wanted));
    let end = section ? sectionEnd(parts, { ...section, level: 6 }) : parts.lines.length;
    while (/^\s*(---)?\s*$/.test(parts.lines[end - 1] ?? "text") && end - 1 !== parts.matter?.close) end--;
    const continuesList = section && /^\s*[-*+] /.test(parts.lines[end - 1] ?? "");
    const lead = continuesList ? [] : section ? [""] : ["", heading, ""];
    this.#document.splice(parts.offset + end, 0, [...lead, ...items.map((item) => `- ${item}`)]);
  }

  #locate(): Anatomy & { offset: number } {
    const { file, line } = this.#slice;
    const text = parseSlices(file, this.#document.text).find((slice) => slice.line === line)?.text ?? "";
    return { ...dissect(text), offset: line - 1 };
  }
}
