import type { SymbolName } from "@jig/syntax/internal";
import { isLookalike } from "./lookalikes.ts";

/** A name in a footnote's prose. */
export interface CitedSymbol extends SymbolName {
  /** Without arguments, as messages and the record name it: `Server.bind()`. */
  label: string;
  /** A call in capitals, such as `NOW()`, which the file may hold in a string. */
  mayBeSql: boolean;
  /** Where the file lacks it, a certain one is a problem, a likely one a warning, and a possible one was prose. */
  certainty: "certain" | "likely" | "possible";
  /** The prose places it in other code, so it is no fault where the file lacks it. */
  isElsewhere?: boolean;
  line: number;
}

const NAME = /^#?[\p{L}_$][\p{L}\p{N}_$]*$/u;
const JOINT = /::|\??->|\??\.|\\|(?<=[\p{L}\p{N}_])#/u;
/** As in `new Server()`, `await start()` and `.bind()`. */
const BEFORE_CALL = /^(?:new |await |\.|->)(?=.*\(\)$)/;

export function readSymbol(code: string, line: number): CitedSymbol | undefined {
  const written = withoutArguments(code.trim()).replace(BEFORE_CALL, "");
  const isCall = written.endsWith("()");
  const path = written.replaceAll("()", "").replace(/^[@\\]|[!?]$/g, "");
  const names = path.split(JOINT);
  const [name = "", owner] = names.toReversed();
  const isBigO = /^[OΘΩ]\(\)$/.test(written);
  if (isBigO || !/\p{L}/u.test(name) || !names.every((part) => NAME.test(part))) return undefined;
  const mayBeSql = isCall && /^[A-Z]+$/.test(path);
  // `COUNT(*)` may be SQL that the file only builds, where `GET()` is written as a function is.
  const isLikelySql = mayBeSql && !code.trim().endsWith("()");
  const certainty = isLookalike(code.trim()) ? "possible" : isLikelySql ? "likely" : certaintyOf(path, name, isCall);
  return { label: isCall ? `${path}()` : path, name, owner, isCall, mayBeSql, certainty, line };
}

function certaintyOf(path: string, name: string, isCall: boolean): CitedSymbol["certainty"] {
  if (isCall) return "certain";
  // `User::class` names no member.
  if (path.includes("::")) return name === "class" ? "possible" : "certain";
  return /[\p{Lu}_$]/u.test(name) ? "likely" : "possible";
}

/** `a<T>(1, f(2)).b(3)` gives `a().b()`. */
function withoutArguments(code: string): string {
  if (!/["'()<]/.test(code.endsWith("()") ? code.slice(0, -2) : code)) return code;
  let [kept, depth] = ["", 0];
  for (const character of code.replace(/"[^"]*"|'[^']*'/g, '""')) {
    if (character === ")") depth--;
    if (depth === 0) kept += character;
    if (character === "(") depth++;
  }
  return kept.replace(/(?<=\w)(?:::)?<[^<>]*>(?=\(|::)/g, "");
}
