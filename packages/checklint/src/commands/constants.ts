import type { CommandArgument } from "unbash";
import { isStatic, valueOf } from "../shell/words.ts";
import { list, systemName, toolName } from "./names.ts";

const SUCCEEDS = new Set(
  list("true : echo printf pwd date whoami hostname uname sleep yes seq sync shopt umask ulimit"),
);

/** They print, whatever they are given. Only an operand that is missing can make them fail. */
const FILTERS = new Set(
  list(`cat tac tail head tee sort uniq wc cut tr sed awk gawk jq nl rev fold fmt column paste less more ts xxd od
        strings base64 md5sum sha1sum sha256sum shasum xcpretty xcbeautify`),
);

/** How a filter is told to judge its input after all. */
const JUDGES: Record<string, RegExp> = {
  awk: /\bexit\b|(^| )-f/,
  sed: /[qQ] ?[1-9]/,
  jq: /(^| )(-[a-z]*e[a-z]*|--exit-status|empty)( |$)|\b(halt_)?error\b/,
  sort: /(^| )(-[a-zA-Z]*[cC]\b|--check)/,
  sum: /(^| )(-c|--check)\b/,
};

const TEXT = String.raw`(?:'[^'\\]*'|"[^"\\]*"|\d*)`;
const IDLE = String.raw`pass|true|True|assert True|\d+|import sys|(?:print|console\.log)\(${TEXT}\)`;
const EXIT = String.raw`(?:sys\.|process\.)?exit\(0?\)`;
const IDLE_PROGRAM = new RegExp(String.raw`^\s*(?:(?:${IDLE}|${EXIT})\s*(?:;\s*|$))*$`);

/** The status of a command that always has the same one. */
export function constantStatus(words: CommandArgument[], readsPipe: boolean): number | undefined {
  const [program = "", ...args] = words.map(valueOf);
  const name = systemName(program);
  if (name === "false") return 1;
  if (name === "date" && args.some((arg) => arg.startsWith("-"))) return undefined;
  if (SUCCEEDS.has(name)) return 0;
  const [one, other, third] = words.slice(1).filter((word) => !valueOf(word).startsWith("-"));
  const isSelfComparison = one && isStatic(one) && one.text === other?.text && third === undefined;
  if (["diff", "cmp"].includes(name) && isSelfComparison) return 0;
  if (["ls", "env", "id", "printenv"].includes(name))
    return args.every((arg) => /^(-.*|\.|\/)$/.test(arg)) ? 0 : undefined;
  if (isFilter([program, ...args])) {
    const hasOperand = args.some((arg) => !/^([-+].*|\d+|\/dev\/null)$/.test(arg));
    return readsPipe || !hasOperand ? 0 : undefined;
  }
  const [flag, code = "", ...others] = args;
  const isInline = { python: "-c", node: "-e" }[toolName(program)] === flag && flag !== undefined;
  return isInline && others.length === 0 && words.every(isStatic) && IDLE_PROGRAM.test(code) ? 0 : undefined;
}

export function isFilter([program = "", ...args]: readonly string[]): boolean {
  const name = systemName(program);
  return FILTERS.has(name) && !JUDGES[name.replace(/^.*(awk|sum)$/, "$1")]?.test(args.join(" "));
}
