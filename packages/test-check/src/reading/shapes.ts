// Helpers for syntax trees that are the same in every language.
import type { Shape } from "@jig/syntax/internal";

type Call = Shape & { type: "call_expression" | "call" | "macro_invocation" };

const CALLS = ["call_expression", "call", "macro_invocation"];
const MEMBERS = ["member_expression", "attribute", "selector_expression", "field_expression", "scoped_identifier"];
const LITERAL = /^(string|number|integer|float|true|false|null|none|nil|undefined|regex|\w*_literal)$/;

export function field(node: Shape | undefined, name: string): Shape | undefined {
  return node?.children.find((child) => child.field === name);
}

/** A node's children without its punctuation and keywords. */
export function partsOf(node: Shape | undefined): Shape[] {
  return (node?.children ?? []).filter(
    (child) => !isDepthMark(child) && (child.type !== child.text || isLiteral(child)),
  );
}

/** Visits a node and all below it, in the order of the text. `above` runs from the root to the parent. */
export function walk(node: Shape, visit: (node: Shape, above: readonly Shape[]) => void, above: Shape[] = []): void {
  if (isDepthMark(node)) return;
  visit(node, above);
  above.push(node);
  for (const child of node.children) walk(child, visit, above);
  above.pop();
}

export function findAll(node: Shape | undefined, test: (node: Shape) => boolean): Shape[] {
  const found: Shape[] = [];
  if (node) walk(node, (one) => void (test(one) && found.push(one)));
  return found;
}

/** The words and marks of a node. Comments and formatters do not change them. */
export function tokensOf(node: Shape | undefined): string[] {
  return findAll(node, ({ children }) => children.length === 0).map(({ text }) => text);
}

export function isCall(node: Shape | undefined): node is Call {
  return node !== undefined && CALLS.includes(node.type);
}

export function calleeOf(call: Shape): Shape | undefined {
  return field(call, "function") ?? field(call, "macro");
}

export function argumentsOf(call: Shape | undefined): Shape[] {
  return partsOf(field(call, "arguments"));
}

/** The names in a chain, without its calls: `expect`, `not` and `toBe` for `expect(a).not.toBe(b)`. */
export function namesOf(node: Shape | undefined): string[] {
  if (node === undefined) return [];
  if (node.children.length === 0) return [node.text];
  if (isCall(node)) return namesOf(calleeOf(node));
  if (!MEMBERS.includes(node.type)) return [""];
  return [...namesOf(node.children[0]), node.children.at(-1)?.text ?? ""];
}

/** The calls in a chain, from the first to the last. */
export function callsIn(node: Shape | undefined): Shape[] {
  if (isCall(node)) return [...callsIn(calleeOf(node)), node];
  return node && MEMBERS.includes(node.type) ? callsIn(node.children[0]) : [];
}

/** Whether a node is the start of a longer chain, as `a.b` is in `a.b.c()`. */
export function isContinued(node: Shape, parent: Shape | undefined): boolean {
  return parent !== undefined && (MEMBERS.includes(parent.type) || isCall(parent)) && parent.children[0] === node;
}

export function isLiteral(node: Shape): boolean {
  if (node.type === "string") return !node.children.some(({ type }) => type === "interpolation");
  return LITERAL.test(node.type) && !/^(composite|func)_literal$/.test(node.type);
}

/** A literal's text, without its quotes. */
export function valueOf(node: Shape): string {
  if (!/string|char|rune/.test(node.type)) return node.text;
  // Python's strings keep their parts, and JavaScript's only their opening quote.
  if (node.children.length > 0)
    return node.children
      .slice(1)
      .map(({ text }) => text)
      .join("");
  return node.type === "string" ? node.text.slice(1) : node.text.replace(/^[a-z]*#*["'`]|["'`]#*$/g, "");
}

export function literalsIn(node: Shape | undefined): string[] {
  return findAll(node, isLiteral).map(valueOf);
}

/** In Python each statement follows a mark that holds its indentation. */
function isDepthMark({ children, text }: Shape): boolean {
  return children.length === 0 && /^depth \d+$/.test(text);
}
