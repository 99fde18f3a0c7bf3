import type { Language } from "../languages/language.ts";
import { isWithin } from "../tree/extent.ts";
import { ancestorsOf, childrenOf, type Node } from "../tree/nodes.ts";
import { definitionNamedBy, namesOf, statementAround } from "./definitions.ts";

// The grammars name these nodes alike, or at least never use one name for two things.
/** What leads from a value to a part of it: `A.b`, `A[0]`, `A!`. */
const ACCESS = new RegExp(
  "^(?:attribute|subscript|field_access|array_access|variable_name|" +
    "(?:member|member_access|subscript|selector|index|non_null|as|parenthesized)_expression)$",
);
const CALL = /^(?:call|call_expression|member_call_expression|method_invocation)$/;
const LIST = /^(?:expression_list|pattern_list|argument|await|await_expression)$/;
const ASSIGNMENT = /assignment/;
const UPDATE = /^(?:update_expression|(?:inc|dec|delete|unset)_statement)$/;

/** Methods that change their object even where the result is used. */
const CHANGING = /^(?:pop|popitem|setdefault|shift|unshift|push|splice|sort|reverse|add|set|put|remove|delete)$/;
/** Methods that leave their object alone even where the result is dropped. */
const READING = /^(?:for_?each|map|log|debug|info|warn(?:ing)?|error|exception|print\w*)$/i;
/** Functions that change their first argument. */
const CHANGES_ARGUMENT = new RegExp(
  "^(?:(?:Object|Reflect)\\.(?:assign|definePropert(?:y|ies)|set|deleteProperty)|setattr|delattr|delete|clear|" +
    "maps\\.Copy|Collections\\.addAll|array_(?:push|pop|shift|unshift|splice)|[ak]?r?sort)$",
);

/**
 * The statements that change a variable while its file is loaded, in order. Each comes with the heads of the `if`s and
 * loops around it. `identifiers` are those that spell the variable's name.
 */
export function mutationsOf(identifiers: Node[], owners: string[], language: Language): Node[][] {
  const statements = identifiers
    .flatMap((identifier) => referenceAt(identifier, owners, language) ?? [])
    .filter((reference) => isMutated(reference) && runsOnLoad(reference, language))
    .map((reference) => statementAround(reference, language));
  const distinct = new Map(statements.map((statement) => [statement.id, statement]));
  return [...distinct.values()].flatMap((statement) => [...headsAround(statement, language), [statement]]);
}

/** Go has no top-level statements, and runs `init` in their place. */
function runsOnLoad(node: Node, language: Language): boolean {
  const isInit = (ancestor: Node): boolean =>
    language.name === "Go" && ancestor.childForFieldName("name")?.text === "init";
  return ancestorsOf(node).every((ancestor) => !language.functions.includes(ancestor.type) || isInit(ancestor));
}

/** `LIMITS`, or all of `Config.LIMITS`. Undefined where it defines a namesake, or lies outside the variable's class. */
function referenceAt(identifier: Node, owners: string[], language: Language): Node | undefined {
  if (definitionNamedBy(identifier, language)) return undefined;
  const { parent } = identifier;
  if (parent && ACCESS.test(parent.type) && owners.includes(parent.firstNamedChild?.text ?? "")) return parent;
  const isOwner = (node: Node): boolean => namesOf(node, language).some(({ text }) => owners.includes(text));
  return owners.length === 0 || ancestorsOf(identifier).some(isOwner) ? identifier : undefined;
}

function isMutated(variable: Node): boolean {
  let node = variable;
  let method: string | undefined;
  for (let { parent } = node; parent; node = parent, { parent } = node) {
    if (LIST.test(parent.type)) continue;
    if (parent.firstNamedChild?.id !== node.id) break;
    if (CALL.test(parent.type)) {
      // Calling the variable itself does not change it.
      const name = parent.childForFieldName("name") ?? (node.id === variable.id ? null : node.lastNamedChild);
      if (!name || name.id === node.id || READING.test(name.text)) return false;
      if (CHANGING.test(name.text)) return true;
      method = name.text;
    } else if (!ACCESS.test(parent.type)) break;
  }
  const { parent } = node;
  if (!parent) return false;
  if (ASSIGNMENT.test(parent.type)) return isLeftOf(parent, node);
  if (UPDATE.test(parent.type) || parent.firstChild?.type === "delete") return true;
  if (parent.type === "expression_statement") return method !== undefined;
  const callee = parent.parent?.text.slice(0, parent.startIndex - parent.parent.startIndex) ?? "";
  return parent.firstNamedChild?.id === node.id && CHANGES_ARGUMENT.test(callee);
}

function isLeftOf(assignment: Node, node: Node): boolean {
  const left = assignment.childForFieldName("left");
  const extentOf = ({ startIndex, endIndex }: Node) => ({ start: startIndex, end: endIndex });
  return left !== null && isWithin(extentOf(node), extentOf(left));
}

/** `if DEBUG:` and `for name in NAMES:`, from the outermost in. */
function headsAround(statement: Node, { blocks }: Language): Node[][] {
  const isHead = (child: Node): boolean =>
    child.endIndex <= statement.startIndex && !blocks.includes(child.type) && !child.isExtra;
  return ancestorsOf(statement)
    .filter(({ type, parent }) => parent !== null && !blocks.includes(type))
    .map((ancestor) => childrenOf(ancestor).filter(isHead))
    .filter((head) => head.length > 0)
    .reverse();
}
