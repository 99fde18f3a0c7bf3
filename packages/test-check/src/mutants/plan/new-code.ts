// The mutants for code that has no earlier text to go back to: a function emptied, a condition negated.
import { oneLine, truncate } from "@jig/core/internal";
import type { Shape } from "@jig/syntax/internal";
import { field, partsOf } from "../../reading/shapes.ts";
import type { Code } from "../code/code.ts";
import { definitionIn, isFunction, isStatementList } from "../code/structure.ts";
import { emptying } from "./emptying.ts";
import type { Mutant, WasRun } from "./mutant.ts";

export interface NewCode {
  code: Code;
  wasRun: WasRun;
  /** Whether the base has this function or condition too, here or somewhere else. */
  isOld: (node: Shape) => boolean;
}

/** On one machine such a condition always has the same value. */
const ON_PLATFORM =
  /\b(sys\.(version_info|platform)|os\.name|process\.(platform|versions?)|runtime\.GOOS|WIN(DOWS)?|is_?[wW]in(dows)?)\b|\bcfg!/;
const C_LIKE = { not: "!(", never: ") && false", always: ") || true" };
const LOGIC = {
  javascript: { ...C_LIKE, trap: ') && (() => { throw new Error("jig-trap"); })()' },
  python: { not: "not (", never: ") and False", always: ") or True", trap: ") and 1 / 0" },
  go: { ...C_LIKE, trap: ') && func() bool { panic("jig-trap") }()' },
  rust: { ...C_LIKE, trap: ') && panic!("jig-trap")' },
};

/** The mutants of the outermost new functions and conditions in a node. Those of a function's inside follow on its own. */
export function mutantsIn(node: Shape, place: NewCode, owner: string | undefined, isInFunction: boolean): Mutant[] {
  const { code, isOld } = place;
  if (code.isArid(node)) return [];
  const definition = definitionIn(node);
  const fn = definition?.node ?? node;
  if (isFunction(fn)) {
    if (isOld(fn)) return [];
    const name = definition?.name ?? owner;
    const inner = fn.children.flatMap((child) => mutantsIn(child, place, name, true));
    // A callback is a part of the function that it stands in.
    const isOwnUnit = definition !== undefined || (!isInFunction && isStatementList(field(fn, "body")));
    const emptied = isOwnUnit ? emptiedFunction(fn, definition?.name, code, inner) : undefined;
    return emptied ? [emptied] : inner;
  }
  const own = conditionMutant(node, place, owner, isInFunction);
  const inner = node.children.flatMap((child) => mutantsIn(child, place, owner, isInFunction));
  return own ? [own, ...offLine(inner, own.line)] : inner;
}

/** A line has at most one mutant. What would have followed on a second takes its place. */
export function offLine(mutants: readonly Mutant[], line: number): Mutant[] {
  return mutants.flatMap((mutant) => (mutant.line === line ? (mutant.next?.ifNoticed ?? []) : mutant));
}

export function emptiedFunction(
  fn: Shape,
  name: string | undefined,
  code: Code,
  inner: Mutant[] = [],
): Mutant | undefined {
  const { patch, reach, fails } = emptying(fn, code) ?? {};
  if (patch === undefined || reach === undefined) return undefined;
  const line = code.lineAt((field(fn, "name") ?? fn).start);
  const subject = name === undefined ? "this function" : `\`${name}\``;
  const ifNoticed = offLine(inner, line);
  return {
    kind: "function",
    code,
    line,
    name,
    deed: fails ? `${subject} is made to panic at once` : `${subject} is emptied`,
    shown: {},
    alterations: [{ code, patches: [patch] }],
    reach: [code.lines.rangeOf(reach)],
    next: { ifNoticed },
  };
}

function conditionMutant(
  node: Shape,
  { code, wasRun, isOld }: NewCode,
  name: string | undefined,
  isInFunction: boolean,
): Mutant | undefined {
  const condition = conditionOf(node);
  if (condition === undefined || isOld(condition) || /^let_(condition|chain)$/.test(condition.type)) return undefined;
  if (ON_PLATFORM.test(condition.text)) return undefined;
  const logic = LOGIC[code.language];
  const line = code.lineAt(condition.start);
  const text = truncate(oneLine(condition.text), 80);
  const variant = (deed: string, before: string, after: string): Mutant => ({
    kind: "condition",
    code,
    line,
    name,
    deed: `the condition \`${text}\` is ${deed}`,
    shown: {},
    alterations: [
      {
        code,
        patches: [
          { start: condition.start, end: condition.start, text: before },
          { start: condition.end, end: condition.end, text: after },
        ],
      },
    ],
    reach: isInFunction ? [code.lines.rangeOf({ start: node.start, end: condition.end })] : undefined,
  });
  const negated = variant("negated", logic.not, ")");
  // Go's tests seldom make a call fail only to see its error handed on.
  if (!/^(if_|elif)/.test(node.type) || /^\w*err\w* != nil$/i.test(condition.text)) return negated;

  // Any test of the usual path notices a negation, so a branch that no test takes needs a mutant of its own.
  const isTaken = (branch: Shape | undefined): boolean | undefined => {
    const first = branch && firstStatementOf(branch);
    return first && isInFunction && code.beginsLine(first.start)
      ? wasRun(code.file, code.lines.rangeOf(first))
      : undefined;
  };
  const otherwise = field(node, "alternative");
  const neverTrue = variant("never true", "(", logic.never);
  const [whenTrue, whenFalse] = [isTaken(field(node, "consequence")), isTaken(otherwise)];
  if (whenTrue === false) return wasRun(code.file, { first: line, last: line }) ? { ...neverTrue, reach: [] } : negated;
  if (whenTrue && whenFalse === false) return { ...variant("always true", "(", logic.always), reach: [] };
  if (whenTrue) return negated;
  // Without coverage, a trap in the branch tells one that no test takes from a short cut that changes nothing.
  const trap: Mutant = {
    ...variant("", "(", logic.trap),
    givesWay: "always",
    next: { ifNoticed: [negated], ifUnnoticed: [neverTrue] },
  };
  return { ...neverTrue, givesWay: "ifUnnoticed", next: { ifUnnoticed: [trap] } };
}

export function conditionOf(node: Shape): Shape | undefined {
  if (node.type === "conditional_expression") return partsOf(node)[1];
  return /^(if_(statement|expression)|elif_clause|ternary_expression)$/.test(node.type)
    ? field(node, "condition")
    : undefined;
}

/** Undefined for an `else if`, which has a mutant of its own. */
function firstStatementOf(branch: Shape): Shape | undefined {
  if (/^(if_statement|elif_clause)$/.test(branch.type)) return undefined;
  if (isStatementList(branch)) return partsOf(branch)[0];
  const inner = branch.type === "else_clause" ? partsOf(branch).at(-1) : undefined;
  return inner ? firstStatementOf(inner) : branch;
}
