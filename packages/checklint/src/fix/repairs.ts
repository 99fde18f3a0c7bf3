import { shellQuote } from "@jig/core/internal";
import type { CommandArgument, Statement } from "unbash";
import { findNeverFailFlag } from "../commands/never-fail.ts";
import { readShellCall } from "../commands/shell-options.ts";
import { unwrap } from "../commands/wrappers.ts";
import { parseShell, unwrapped, type Parsed } from "../shell/syntax.ts";
import { isStatic, valueOf, wordsOf } from "../shell/words.ts";
import { trimEnd } from "./trim.ts";

/** Lines that run the same checks but keep their failures, the least changed first. The caller tries which is clean. */
export function* repairs(command: string): Generator<string> {
  const bare = unwrapped(command) ?? command;
  let line = parseShell(bare);
  if (bare.startsWith("`") || line.error !== undefined) return;
  if (bare !== command) yield bare;
  for (const repair of [rewriteCommands, trimEnd, joinWithAnd, addPipefail]) {
    const repaired = repair(line);
    if (repaired === line.text) continue;
    yield repaired;
    line = parseShell(repaired);
  }
}

/** `head` and `grep -q` end a pipe early, which pipefail would count as a failure. */
function addPipefail({ text }: Parsed): string {
  return /\|\s*(head|grep)\b/.test(text) ? text : `set -o pipefail; ${text}`;
}

/** Takes never-fail flags out, and repairs the scripts of `sh -c`. */
function rewriteCommands({ text, nodes }: Parsed): string {
  const edits: [word: CommandArgument, replacement: string][] = [];
  for (const node of nodes) {
    if (node.type !== "Command") continue;
    const words = innermost(wordsOf(node));
    const flagged = findNeverFailFlag(words.map(valueOf));
    for (const word of words.filter((_word, index) => flagged?.words.includes(index))) {
      edits.push([word, flagged?.letter ? ` ${word.text.replace(flagged.letter, "")}` : ""]);
    }
    const { script, prefix = "" } = readShellCall(words) ?? {};
    const inner = script && isStatic(script) ? parseShell(valueOf(script).slice(prefix.length)) : undefined;
    if (script === undefined || inner === undefined || inner.error !== undefined) continue;
    const repaired = joinWithAnd(parseShell(trimEnd(parseShell(rewriteCommands(inner)))));
    if (repaired !== inner.text) edits.push([script, ` ${prefix}${quoteLike(script.text, repaired)}`]);
  }
  return edits
    .sort(([a], [b]) => b.pos - a.pos)
    .reduce((line, [{ pos, end }, replacement]) => line.slice(0, pos).trimEnd() + replacement + line.slice(end), text);
}

function innermost(words: CommandArgument[]): CommandArgument[] {
  const wrapped = unwrap(words.map(valueOf));
  return wrapped ? innermost(words.slice(wrapped.start)) : words;
}

function quoteLike(original: string, text: string): string {
  if (original.startsWith('"') && !/["$`\\!]/.test(text)) return `"${text}"`;
  return text.includes("'") ? shellQuote(text) : `'${text}'`;
}

/** `a; b` becomes `a && b`, unless that would change what an `||`, an `&` or a `$?` applies to. */
function joinWithAnd({ text, script: { commands } }: Parsed): string {
  const isSimple = ({ command, background }: Statement): boolean =>
    !background && !(command.type === "AndOr" && command.operators.includes("||"));
  if (commands.length < 2 || !commands.every(isSimple) || /\$\{?\?|PIPESTATUS|<</.test(text)) return text;
  return commands.map(({ command }) => text.slice(command.pos, command.end).trim()).join(" && ");
}
