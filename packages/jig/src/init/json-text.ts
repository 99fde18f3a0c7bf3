// Adds to JSON that belongs to the user. Text is only ever inserted, so its layout and comments stay.
import { lineEndOf } from "@jig/core/internal";
import { parseTree, printParseErrorCode, type Node, type ParseError } from "jsonc-parser";

/** The tree of a JSON text, which may have comments and a BOM. Throws where it has a fault. */
export function parseJson(text: string): Node {
  const errors: ParseError[] = [];
  const tree = parseTree(text.replace(/^\ufeff/, " "), errors);
  const [fault] = errors;
  if (tree !== undefined && fault === undefined) return tree;
  const line = text.slice(0, fault?.offset).split("\n").length;
  throw new Error(`line ${line} is not valid JSON${fault ? ` (${printParseErrorCode(fault.error)})` : ""}`);
}

/** The value of a key. Of two with one name the last counts, as it does for JSON.parse. */
export function valueOf(object: Node, key: string): Node | undefined {
  return object.children?.findLast(({ children }) => children?.[0]?.value === key)?.children?.[1];
}

/** Adds a value at the end of a list, or with a key at the end of an object. */
export function append(text: string, parent: Node, value: unknown, key?: string): string {
  const last = parent.children?.at(-1);
  const close = parent.offset + parent.length - 1;
  const afterLast = last ? last.offset + last.length : parent.offset + 1;
  const gap = text.slice(afterLast, close);
  const comments = gap.trimEnd();
  const space = gap.slice(comments.length);
  const start = text.slice(0, afterLast) + (last ? "," : "") + comments;
  const label = key === undefined ? "" : `${JSON.stringify(key)}: `;
  const isOnOneLine = last !== undefined && !text.slice(parent.offset, close).includes("\n");
  if (isOnOneLine) return `${start} ${label}${JSON.stringify(value)}${space}${text.slice(close)}`;

  const step = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const outer = indentAt(text, parent.offset);
  const inner = last ? indentAt(text, last.offset) : outer + step;
  const item = `\n${label}${JSON.stringify(value, undefined, step)}`.replaceAll("\n", lineEndOf(text) + inner);
  const beforeClose = last || space.includes("\n") ? "" : lineEndOf(text) + outer;
  return start + item + beforeClose + space + text.slice(close);
}

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset) + 1, offset))?.[0] ?? "";
}
