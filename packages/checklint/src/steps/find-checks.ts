import type { CommandArgument, SyntaxNode } from "unbash";
import { systemName } from "../commands/names.ts";
import type { PackageFinder } from "../commands/package-json.ts";
import { readScriptCall } from "../commands/script-runners.ts";
import { readShellCall } from "../commands/shell-options.ts";
import { unwrap } from "../commands/wrappers.ts";
import { parseShell, type Parsed } from "../shell/syntax.ts";
import { valueOf, wordsOf } from "../shell/words.ts";
import { checkerOf, type Checker } from "./checkers.ts";

/** A command that runs a test or a linter. */
export interface Check extends Checker {
  text: string;
  offset: number;
}

/** Where commands run. `seen` holds the package scripts that have been looked into. */
export interface Setting {
  cwd: string;
  packages: PackageFinder;
  seen?: Set<string>;
}

/** Every check that a text names, whether or not a run would reach it. */
export function findChecks({ nodes, text }: Parsed, setting: Setting): Check[] {
  return nodes.flatMap((node) => {
    const checker = checkerAt(node, setting);
    return checker ? [{ ...checker, text: text.slice(node.pos, node.end).trim(), offset: node.pos }] : [];
  });
}

export function checkerAt(node: SyntaxNode, setting: Setting): Checker | undefined {
  // The shell's own `test` is none, but `hatch run test` is one.
  if (node.type !== "Command" || systemName(node.name?.value ?? "") === "test") return undefined;
  return checkerIn(wordsOf(node), setting);
}

function checkerIn(words: CommandArgument[], setting: Setting): Checker | undefined {
  const argv = words.map(valueOf);
  const call = readShellCall(words);
  if (call) return findChecks(parseShell(valueOf(call.script).slice(call.prefix.length)), setting)[0];
  const wrapped = unwrap(argv);
  if (wrapped === undefined) return checkerOf(argv) ?? checkerInScripts(argv, setting);
  const inner = words.slice(wrapped.start);
  const [name = ""] = argv.slice(wrapped.start);
  if (name === "test" && wrapped.wrapper.kind !== "runner") return undefined;
  return (
    checkerIn(inner, setting) ?? (wrapped.wrapper.hasTasks ? checkerOf(["task", ...inner.map(valueOf)]) : undefined)
  );
}

/** `npm run ci` is a check if that script runs one. */
function checkerInScripts(argv: string[], { cwd, packages, seen = new Set() }: Setting): Checker | undefined {
  const call = readScriptCall(argv);
  const found = call && packages(cwd, call.folder);
  if (call === undefined || found === undefined) return undefined;
  for (const name of call.select(Object.keys(found.scripts))) {
    if (seen.has(`${found.folder} ${name}`)) continue;
    seen.add(`${found.folder} ${name}`);
    const script = [found.scripts[name], ...call.args.map((index) => argv[index])].join(" ");
    const [check] = findChecks(parseShell(script), { cwd: found.folder, packages, seen });
    if (check) return { kind: check.kind, name };
  }
  return undefined;
}
