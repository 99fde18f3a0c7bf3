import { sha256 } from "@jig/core/internal";

export const TAGS = ["blocker", "nit", "strength"] as const;
export type Tag = (typeof TAGS)[number];

/** A finding as a reviewer gives it. `file`, `line` and `quote` are null where it is about something absent. */
export interface RawFinding {
  tag: Tag;
  file: string | null;
  line: number | null;
  quote: string | null;
  text: string;
  /** Why a second look refuted it, on a blocker that became a nit. */
  refuted?: string;
}

export interface ReviewFinding extends RawFinding {
  /** Eight hex digits. */
  id: string;
}

/**
 * Gives each finding that lacks one an id, made from the pass, the file and the quoted code. Neither the line nor the
 * wording counts, so the id holds when the code moves or a reviewer repeats itself in other words. With no quote, and
 * between findings that quote the same code, the text counts instead.
 */
export function identify(pass: string, findings: readonly (RawFinding & { id?: string })[]): ReviewFinding[] {
  const taken = new Set(findings.map(({ id }) => id));
  const ids = new Map<number, string>();
  // Blockers choose first, so that a new nit on the same line cannot take the id that a waiver names.
  const blockersFirst = [...findings.entries()].sort(([, a], [, b]) => TAGS.indexOf(a.tag) - TAGS.indexOf(b.tag));
  for (const [index, { id: given, file, quote, text }] of blockersFirst) {
    const make = (...parts: unknown[]): string => sha256(JSON.stringify([pass, file, ...parts])).slice(0, 8);
    let id = given ?? make(squeeze(quote ?? "") || squeeze(text));
    for (let copy = 0; given === undefined && taken.has(id); copy++) id = make(squeeze(text), copy);
    taken.add(id);
    ids.set(index, id);
  }
  return findings.map(({ tag, file, line, quote, text, refuted }, index) => ({
    id: ids.get(index) ?? "",
    tag,
    file,
    line,
    quote,
    text,
    ...(refuted === undefined ? {} : { refuted }),
  }));
}

export function isBlocker({ tag }: RawFinding): boolean {
  return tag === "blocker";
}

/** `file:line — text` */
export function describe({ file, line, text }: RawFinding): string {
  return file === null ? text : `${file}${line === null ? "" : `:${line}`} — ${text}`;
}

function squeeze(text: string): string {
  return text.trim().replace(/\s+/g, " ");
}
