import type { Node } from "jsonc-parser";
import type { HookFile } from "../hook/hosts/host.ts";
import { VERIFY_SECONDS } from "../hook/time-limit.ts";
import { append, parseJson, valueOf } from "./json-text.ts";

const COMMAND = "jig hook --verify";

/** Also by a path, or with flags of the user's own. */
const OUR_COMMAND = /\bjig\S* +hook\b.* --verify\b/;

/** The host waits longer than the hook does, so that the hook can clean up and say that it ran out of time. */
const HOST_SECONDS = { start: 30, stop: VERIFY_SECONDS + 30 };

/** The text of a host's hook file with the verifying hook in it. Throws where the host could not read the file. */
export function registerHooks(original: string, { version, events, entry }: HookFile): string {
  let text = original.trim() === "" ? `${original}{}\n` : original;
  const top = (): Node => requireType(parseJson(text), "object", "the file");
  if (version !== undefined && !valueOf(top(), "version")) text = append(text, top(), version, "version");
  if (!valueOf(top(), "hooks")) text = append(text, top(), {}, "hooks");

  for (const kind of ["start", "stop"] as const) {
    const hooks = requireType(valueOf(top(), "hooks"), "object", '"hooks"');
    const list = valueOf(hooks, events[kind]);
    const ours = entry(COMMAND, HOST_SECONDS[kind]);
    if (list === undefined) text = append(text, hooks, [ours], events[kind]);
    else if (!callsUs(requireType(list, "array", `"hooks.${events[kind]}"`))) text = append(text, list, ours);
  }
  return text;
}

function requireType(node: Node | undefined, type: "object" | "array", name: string): Node {
  if (node?.type === type) return node;
  throw new Error(`${name} is not a JSON ${type}`);
}

function callsUs(node: Node): boolean {
  return node.type === "string" ? OUR_COMMAND.test(String(node.value)) : (node.children ?? []).some(callsUs);
}
