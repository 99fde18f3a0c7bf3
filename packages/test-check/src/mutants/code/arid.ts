// Arid code is what nobody would write a test for: types, imports, logging and the wording of messages.
import type { Shape } from "@jig/syntax/internal";
import { isForTests, itemsIn } from "../../reading/dialects/rust.ts";
import { argumentsOf, calleeOf, field, findAll, isCall, namesOf, partsOf } from "../../reading/shapes.ts";
import { assignmentIn, coreOf, isStatementList } from "./structure.ts";

const TYPES =
  /^(type_(annotation|arguments|parameters|parameter|parameter_list|declaration|alias_declaration|alias_statement|predicate_annotation)|asserts_annotation|(interface|ambient)_declaration|(function|method|abstract_method|index)_signature|(accessibility|override|visibility)_modifier|(implements|where)_clause|(struct|enum|union|type|function_signature|inner_attribute|attribute)_item|associated_type|lifetime|mutable_specifier|readonly)$/;
const IMPORTS =
  /^((future_)?import(_from)?_statement|(import|use|extern_crate)_declaration|package_clause|hash_bang_line)$/;
const NO_EFFECT = /^(pass|global|nonlocal)_statement$/;
/** Nodes in which a `type` field only annotates. */
const ANNOTATED =
  /parameter|^(assignment|composite_literal|function_\w+|method_declaration|func_literal|closure_expression|(var|const)_spec|let_declaration|(const|static)_item)$/;
const TYPE_MAKERS =
  /^((t|typing(_extensions)?|c?abc|collections\.abc)\.\w+\[|(\w+\.)?(TypeVar|ParamSpec|NewType|TypedDict)\(|(Union|Optional|Callable|Literal|Annotated|Tuple|Dict|List|tuple|dict|list|type)\[)/;
/** A name such as `Value`, and not `MAX` or `value`. */
const CLASS_NAME = /(^|\.)_*[A-Z]\w*[a-z]\w*$/;
const BUILT_IN_TYPE = /^(None|str|int|bytes|float|bool|list|dict|tuple|set|frozenset|type|object)$/;
const TYPE_DECORATORS = /^@(\w+\.)?(override|final|no_type_check|runtime_checkable)\b/;
const TYPE_BASES = /\b(Protocol|TypedDict)\b/;

const LOGGER = /^_*(console|s?log|logging|tracing|[kg]log|logrus|zap|debug\w*|\w*log(ger)?)$/i;
const NO_LOGGER = /(dia|cata|change|back|b|pro|epi|ana)log$/i;
const LOG_LEVEL =
  /^(log|trace|debug|verbose|info|notice|warn(ing)?|error|exception|critical|print|msg|dir|table|time(End)?|group(End)?)(f|ln|w|context)?$/i;
const LOG_FUNCTION =
  /^(_?log(_[a-z_]+|[A-Z]\w*)?|debug([A-Z]\w*|log|f)?|e?print(ln)?|pprint|dbg|debug_assert\w*|fmt\.Print(f|ln)?|traceback\.print_exc|process\.stderr\.write|sys\.stderr\.write)$/;

/** A call whose text is for people to read. */
const SPEAKS =
  /(error|exception|warning|err)f?$|^_?(warn|deprecate|fail|abort|panic|fatal|bail|anyhow|expect|(with_)?context|wrap|describe|invariant|assert|unreachable|todo|unimplemented|n?gettext|s?echo|ok_or)(f|ln)?$|^_$/i;
const PROSE_NAME =
  /(^|_|(?<=[a-z])(?=[A-Z]))(msg|message|help|description|hint|usage|doc|summary|reason|epilog|Msg|Message|Help|Description|Hint|Usage|MSG|MESSAGE)s?$|^(Short|Long|Example|title)$/;
const VERSION = /^_*version_*$/i;
const STRING = /^(string|template_string|(interpreted_|raw_)?string_literal)$/;

/** The arid nodes of a file. All that lies below one is arid too. */
export function findArid(root: Shape): Set<Shape> {
  const arid = new Set<Shape>();
  const visit = (node: Shape, parent: Shape | undefined): void => {
    for (const part of aridPartsOf(node)) arid.add(part);
    if (!isAridByItself(node, parent)) for (const child of node.children) if (!arid.has(child)) visit(child, node);
    if (isAridByItself(node, parent) || holdsOnlyArid(node, arid)) arid.add(node);
  };
  visit(root, undefined);
  return arid;
}

export function isImport(node: Shape): boolean {
  if (IMPORTS.test(node.type)) return true;
  const value = /_declaration$/.test(node.type) ? assignmentIn(coreOf(node))?.value : undefined;
  return value !== undefined && /^require\([^()]*\)[\w.]*$/.test(value.text);
}

function isAridByItself(node: Shape, parent: Shape | undefined): boolean {
  const { type, text } = node;
  if (TYPES.test(type) || NO_EFFECT.test(type) || isImport(node)) return true;
  if (/^(type|return_type|result)$/.test(node.field ?? "") && ANNOTATED.test(parent?.type ?? "")) return true;
  if (parent?.type === "jsx_element" && node.children.length === 0) return true;
  switch (type) {
    case "expression_statement":
      return isAridExpression(coreOf(node));
    case "macro_invocation":
      return isLogCall(node);
    case "export_statement":
      return (field(node, "declaration") ?? field(node, "value"))?.type.match(/^identifier$/) !== null;
    case "if_statement":
      return /^((\w+\.)?TYPE_CHECKING|__name__ == .__main__.)$/.test(field(node, "condition")?.text ?? "");
    case "decorator":
      return TYPE_DECORATORS.test(text);
    case "decorated_definition":
      return /^@(\w+\.)?overload\b/m.test(text.slice(0, coreOf(node).start - node.start));
    case "class_definition":
      return TYPE_BASES.test(field(node, "superclasses")?.text ?? "");
    case "attributed":
      return itemsIn(node).some(isForTests);
    case "mod_item":
      return field(node, "body") === undefined;
    case "function_definition":
    case "method_declaration":
      return /^(__repr__|Error|GoString)$/.test(field(node, "name")?.text ?? "");
    case "impl_item":
      return /\bDebug$/.test(field(node, "trait")?.text ?? "");
    case "subscript":
      return parent?.field === "superclasses" && /^(\w+\.)?Generic\[/.test(text);
    default:
      return false;
  }
}

function isAridExpression(node: Shape): boolean {
  if (node.type === "ellipsis" || STRING.test(node.type) || isLogCall(node)) return true;
  if (/^__all__\b/.test(node.text)) return true;
  const { target, value } = assignmentIn(node) ?? {};
  if (target === undefined) return false;
  if (value === undefined || /TypeAlias/.test(field(node, "type")?.text ?? "") || TYPE_MAKERS.test(value.text))
    return true;
  if (CLASS_NAME.test(target.text) && value.children[1]?.type === "|" && partsOf(value).every(isPythonType))
    return true;
  // An export of what is defined elsewhere.
  const isNamesAlone = /^(\{[\w$\s,:]*\}|[A-Za-z_$][\w$]*|require\([^()]*\))$/.test(value.text);
  return /^(module\.)?exports\b/.test(target.text) && isNamesAlone && !/\b(true|false|null|\d+)\b/.test(value.text);
}

function isPythonType(node: Shape): boolean {
  const { text } = (node.type === "subscript" && field(node, "value")) || node;
  return CLASS_NAME.test(text) || BUILT_IN_TYPE.test(text);
}

function isLogCall(node: Shape): boolean {
  if (!isCall(node)) return false;
  const names = namesOf(node);
  const last = names.at(-1) ?? "";
  if (
    LOG_FUNCTION.test(names.join(".")) ||
    (names.length === 2 && /^(this|self)$/.test(names[0] ?? "") && LOG_FUNCTION.test(last))
  )
    return true;
  if (/^Fprint/.test(last) && argumentsOf(node)[0]?.text === "os.Stderr") return true;
  const isOnLogger = names.slice(0, -1).some((name) => LOGGER.test(name) && !NO_LOGGER.test(name));
  return LOG_LEVEL.test(last) && (isOnLogger || node.type === "macro_invocation") && !names.includes("Fatal");
}

/** The children and grandchildren that are arid for where they stand. */
function aridPartsOf(node: Shape): Shape[] {
  const { type, children } = node;
  if (/^(as|satisfies|non_null)_expression$/.test(type)) return children.slice(1);
  if (/^(lexical|variable)_declaration$/.test(type)) return children.slice(0, 1);
  if (type === "assert_statement") return partsOf(node).slice(1);
  const marks = children.filter(
    (child, index) =>
      (/^(:|->)$/.test(child.type) && ANNOTATED.test(type) && /type$/.test(children[index + 1]?.field ?? "")) ||
      (child.type === "?" && /parameter|field_definition/.test(type)) ||
      (child.type === "export" && type === "export_statement"),
  );
  const { name = "", value } = assignmentIn(node) ?? {};
  const key = name.replace(/["']/g, "");
  if (value && isText(value) && (PROSE_NAME.test(key) || VERSION.test(key))) return [...marks, value];
  if (!isCall(node) && type !== "new_expression") return marks;
  const names = namesOf(calleeOf(node) ?? field(node, "constructor"));
  if (/^((t|typing)\.)?cast$/.test(names.join(".")))
    return findAll(node, () => true).filter(isOutside(argumentsOf(node)[1]));
  // A generic class with its arguments, as in `Box[int]()`.
  if (/^[A-Z]\w*[a-z]\w*\[/.test(node.text) && calleeOf(node)?.type === "subscript")
    return calleeOf(node)?.children.slice(1) ?? [];
  if (!SPEAKS.test(names.at(-1) ?? "") && names.join(".") !== "errors.New") return [];
  if (type === "macro_invocation") return /^assert/.test(names[0] ?? "") ? findAll(node, isText) : children.slice(-1);
  return names.at(-1)?.endsWith("f") ? argumentsOf(node) : argumentsOf(node).filter(isText);
}

function isOutside(kept: Shape | undefined): (node: Shape) => boolean {
  return ({ start, end }) => kept !== undefined && (end <= kept.start || start >= kept.end);
}

/** A string, or one that is put together or translated. */
function isText(node: Shape): boolean {
  if (STRING.test(node.type)) return true;
  if (/^binary_(expression|operator)$/.test(node.type))
    return /^[+%]$/.test(node.children[1]?.type ?? "") && node.children.some(isText);
  if (/^(ternary|conditional)_expression$/.test(node.type)) return node.children.some(isText);
  return (
    isCall(node) &&
    /^(format|_|n?gettext|Sprintf|to_string|into|dedent)$/.test(namesOf(node).at(-1) ?? "") &&
    findAll(node, ({ type }) => STRING.test(type)).length > 0
  );
}

/** A branch or a loop that only logs or imports, and a declaration of nothing but a type. */
function holdsOnlyArid(node: Shape, arid: Set<Shape>): boolean {
  const isArid = (part: Shape): boolean => arid.has(part);
  if (/^(attributed|export_statement|expression_statement)$/.test(node.type) || node.field === "superclasses")
    return partsOf(node).every(isArid);
  // Go's `if` may begin with a statement.
  if (!/^(if|for|for_in|try)_(statement|expression)$/.test(node.type) || field(node, "initializer")) return false;
  const statementsIn = (part: Shape): Shape[] => {
    if (isStatementList(part)) return partsOf(part);
    return /^(else|elif|except|catch|finally)_clause$/.test(part.type)
      ? partsOf(part).slice(-1).flatMap(statementsIn)
      : [part];
  };
  const statements = node.children
    .filter(
      (part) =>
        /^(consequence|alternative|body)$/.test(part.field ?? "") || /^(except|catch|finally)_clause$/.test(part.type),
    )
    .flatMap(statementsIn);
  // An empty loop may be there for what its head does.
  return statements.every(isArid) && statements.some(({ type }) => !NO_EFFECT.test(type));
}
