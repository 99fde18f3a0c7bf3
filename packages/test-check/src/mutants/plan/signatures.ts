// When a change to a function's parameters binds its callers.
import type { Shape } from "@jig/syntax/internal";
import { field } from "../../reading/shapes.ts";
import { parametersOf } from "../code/names.ts";
import { onBothSides, type Edit } from "./edit.ts";

/** Whether an edit changes how a named function is called. A compiler minds its types too. */
export function changesCalls({ signature, owner, code }: Edit): boolean {
  if (signature === undefined || signature.now !== owner?.node) return false;
  const isCompiled = code.now.language === "go" || code.now.language === "rust";
  const { old, now } = onBothSides((side) => {
    const fn = signature[side];
    const types = [...parametersOf(fn).map((one) => field(one, "type")), field(fn, "result"), field(fn, "return_type")];
    return isCompiled ? types.map((type) => type?.text).join() : types.length;
  });
  return old !== now;
}

/** JavaScript takes any call, and Python any that has the required arguments and no more than fit. */
export function refusesOldCalls({ signature, code }: Edit): boolean {
  if (signature === undefined || code.now.language === "javascript") return false;
  const { old, now } = onBothSides((side) => parametersOf(signature[side]));
  const isRequired = ({ type }: Shape): boolean => !/default|splat/.test(type);
  return code.now.language !== "python" || now.filter(isRequired).length > old.length || old.length > now.length;
}

/** Whether the statement of an edit calls the function whose signature another edit changes. */
export function isCallOf({ owner, code }: Edit, edit: Edit): boolean {
  if (owner === undefined || edit.signature || edit.code.now.language !== code.now.language) return false;
  const statement = edit.code.now.text.slice(edit.reach.start, edit.reach.end);
  return edit.scope !== undefined && new RegExp(`\\b${owner.name.replace(/\W/g, "\\$&")}\\(`).test(statement);
}
