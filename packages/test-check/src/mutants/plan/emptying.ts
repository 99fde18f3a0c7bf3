// Empties a function by having it return at once. The rest stays, so that no variable or import is left unused.
import type { Extent, Shape } from "@jig/syntax/internal";
import type { Patch } from "../../reading/dialect.ts";
import { field, partsOf } from "../../reading/shapes.ts";
import type { Code } from "../code/code.ts";
import { isStatementList } from "../code/structure.ts";

interface Emptying {
  patch: Patch;
  reach: Extent;
  /** No value of its type can be made up, so it panics. */
  fails?: boolean;
}

/** A body that is as good as empty already. */
const TRIVIAL =
  /^((return ?)?(None|null|undefined|nil|[fF]alse|0|""|''|\(\)|Ok\(\(\)\))?;?|raise NotImplementedError\b.*|(unimplemented|todo)!.*)$/s;
const HAS_DEFAULT =
  /^(bool|char|[iuf](\d+|size)|String|&('\w+ )?(str|\[.*\])|\(\)|(Vec|VecDeque|Option|(Hash|BTree)(Map|Set))<.*>|Cow<.*\bstr>|PathBuf)$/s;

/** Undefined where there is nothing to take away. */
export function emptying(fn: Shape, code: Code): Emptying | undefined {
  const body = field(fn, "body");
  if (body === undefined) return undefined;
  const statements = (isStatementList(body) ? partsOf(body) : [body]).filter((one) => code.liveKey(one) !== "");
  // A constructor must call its parent's.
  const first = statements.find(({ text }) => code.language !== "javascript" || !text.startsWith("super("));
  if (first === undefined || (statements.length === 1 && TRIVIAL.test(first.text))) return undefined;
  const reach = { start: first.start, end: body.end };
  if (!isStatementList(body)) {
    const text = { javascript: "undefined", python: "None", go: undefined, rust: undefined }[code.language];
    return text === undefined ? undefined : { patch: { start: body.start, end: body.end, text }, reach };
  }
  if (fn.type === "closure_expression") return undefined;
  const statement = returnFor(fn, code);
  const separator =
    code.language === "python" && code.beginsLine(first.start) ? `\n${code.indentAt(first.start)}` : "; ";
  const patch = { start: first.start, end: first.start, text: statement + separator };
  return { patch, reach, fails: statement.includes("panic!") };
}

function returnFor(fn: Shape, { language }: Code): string {
  if (language === "go") {
    const result = field(fn, "result");
    const results = result?.type === "parameter_list" ? partsOf(result) : [result ?? []].flat();
    if (results.some((one) => one.type === "parameter_declaration" && field(one, "name"))) return "return";
    return `return ${results.map(({ text }) => `*new(${text})`).join(", ")}`;
  }
  const type = language === "rust" ? field(fn, "return_type")?.text : undefined;
  if (type === undefined) return "return";
  const inner = /^(?:\w+::)*Result(?:<(\(\)|[^,<>]+(?:<[^<>]*>)?)[,>]|$)/.exec(type);
  const isConstant = /\bconst fn\b/.test(fn.text.slice(0, 40));
  if (isConstant || !HAS_DEFAULT.test(inner ? (inner[1] ?? "()") : type)) return 'if true { panic!("jig-trap") }';
  return inner ? "return Ok(Default::default())" : "return Default::default()";
}
