import { join } from "node:path";
import { relativePath } from "@jig/core/internal";
import type { Command, CommandArgument } from "unbash";
import type { Package } from "../commands/package-json.ts";
import { readScriptCall } from "../commands/script-runners.ts";
import { valueOf } from "../shell/words.ts";
import type { Scope } from "./scope.ts";
import { inNewShell } from "./shells.ts";
import { advance, newShell, succeeded, type State } from "./state.ts";

const DEPTH_LIMIT = 50;

/** `npm test` and its like. Undefined where the command is none, or its script cannot be found. */
export function runPackageScripts(
  node: Command,
  words: CommandArgument[],
  state: State,
  scope: Scope,
): State[] | undefined {
  const call = readScriptCall(words.map(valueOf));
  const found = call && scope.trace.findPackage(state.shell.cwd, call.folder);
  if (call === undefined || found === undefined) return undefined;
  const names = call.select(Object.keys(found.scripts));
  if (names.length === 0) {
    if (!call.isOptional) return undefined;
    const [passed, failed] = scope.attempt(node, state, "check");
    return [scope.lose(passed, failed, "flag", "--if-present", true)];
  }
  const { calls } = scope.place;
  if (calls.length > DEPTH_LIMIT || names.some((name) => calls.includes(`${found.folder} ${name}`))) return undefined;

  const args = call.args.map((index) => ` ${words[index]?.text}`).join("");
  let states = [scope.constant(state, 0)];
  for (const name of names) {
    const chain = call.runsHooks ? [`pre${name}`, name, `post${name}`] : [name];
    for (const link of chain.filter((each) => Object.hasOwn(found.scripts, each))) {
      const inner = link === name ? scope : scope.with({ isHook: true });
      states = advance(states, (current) => {
        if (!succeeded(current)) return [current];
        const ends = runScript(found, link, link === name ? args : "", current, inner);
        return ends ?? inner.attempt(node, current, "check");
      });
    }
  }
  return states;
}

function runScript(found: Package, name: string, args: string, state: State, scope: Scope): State[] | undefined {
  const script = `script "${name}" of ${relativePath(scope.trace.cwd, join(found.folder, "package.json"))}`;
  scope.trace.scripts.add(script);
  const inner = scope.with({ script, calls: [...scope.place.calls, `${found.folder} ${name}`] });
  return inNewShell(found.scripts[name] + args, state, inner, newShell(found.folder));
}
