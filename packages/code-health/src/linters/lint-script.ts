// How a project's own `lint` script starts its linter.
import { basename, join, relative, resolve } from "node:path";
import { isFile, isMapping, listSome, truncate } from "@jig/core/internal";
import { commandsIn, mentions, nameOf } from "../override/words.ts";
import { parseObject, peekJson } from "../projects/peek.ts";
import { foldersUpward, pathsUpward } from "../projects/upward.ts";
import type { Job } from "../run/job.ts";

/**
 * The flags that are taken over, with what follows each. None lets more code through, and the `settings` probe
 * reports a change that drops one.
 */
export type ScriptFlags = Record<string, "nothing" | "value" | "path">;

export interface LintScript {
  /** Each flag that is taken over, with its value. Paths are absolute. */
  flags: [name: string, value?: string][];
  differences: string[];
}

const HARMLESS = /^(\.\/?|lint|--(fix|write|(no-)?colors?|cache|no-error-on-unmatched-pattern|no-warn-ignored))$/;
const HARMLESS_WITH_VALUE = /^(-f|--(format|reporter|concurrency|cache-location|cache-strategy))$/;
const STARTS_SCRIPT = /^(npm|pnpm|yarn|bun|run-[sp]|npm-run-all)$/;
const CHECKS_NOTHING = /^(cd|echo|true|exit)$/;

export function readLintScript({ root, copyOf = root }: Job, tool: string, known: ScriptFlags): LintScript {
  const differences = pathsUpward(copyOf, [".pnp.cjs"]).some(isFile)
    ? [`${tool} ran outside Yarn's Plug'n'Play; name \`yarn ${tool}\` in .jig/lint-command`]
    : [];
  const folder = foldersUpward(copyOf).find((one) => "lint" in scriptsOf(one));
  if (folder === undefined) return { flags: [], differences };
  const commands = commandsOf("lint", scriptsOf(folder), new Set());
  const [own, ...more] = commands.filter((words) => mentions([words], tool));
  const others = commands.filter((words) => !mentions([words], tool) && !CHECKS_NOTHING.test(words[0] ?? ""));
  const { flags, rest } = readFlags(own?.slice(own.findIndex((word) => mentions([[word]], tool)) + 1) ?? [], known);
  const unused = [
    ...(rest.length > 0 ? [`gives ${tool} \`${truncate(rest.join(" "), 80)}\``] : []),
    ...(more.length > 0 ? [`runs ${tool} again`] : []),
    ...(others.length > 0 ? [`runs ${listSome([...new Set(others.map((words) => nameOf([words])))], 3)}`] : []),
  ];
  const inJob = (path: string): string => resolve(root, relative(copyOf, resolve(folder, path)));
  return {
    flags: flags.map(([name, value]) => [name, known[name] === "path" ? inJob(value ?? "") : value]),
    differences: [...differences, ...(unused.length > 0 ? [`the lint script also ${unused.join(", and ")}`] : [])],
  };
}

export function asArguments({ flags }: Pick<LintScript, "flags">): string[] {
  return flags.flat().filter((word) => word !== undefined);
}

/** The flags in a package.json's `lint` script that make a linter stricter, each with its value. */
export function strictFlagsIn(manifest: string): Map<string, string | undefined> {
  const { scripts } = parseObject(manifest);
  const commands = isMapping(scripts) && "lint" in scripts ? commandsOf("lint", scripts, new Set()) : [];
  const known: ScriptFlags = {
    "--max-warnings": "value",
    "--deny-warnings": "nothing",
    "--error-on-warnings": "nothing",
    "--type-aware": "nothing",
  };
  return new Map(
    commands.flatMap((words) => readFlags(words, known).flags.map(([name, value]) => [name, value] as const)),
  );
}

function scriptsOf(folder: string): Record<string, unknown> {
  const { scripts } = peekJson(join(folder, "package.json"));
  return isMapping(scripts) ? scripts : {};
}

/** With the scripts that it starts opened. */
function commandsOf(name: string, scripts: Record<string, unknown>, seen: Set<string>): string[][] {
  if (seen.has(name)) return [];
  seen.add(name);
  return commandsIn(String(scripts[name])).flatMap((words) => {
    const isNamed = (script: string): boolean =>
      words
        .slice(1)
        .some((word) => (word.endsWith("*") ? script.startsWith(word.replace(/\*+$/, "")) : word === script));
    const inner = STARTS_SCRIPT.test(basename(words[0] ?? "")) ? Object.keys(scripts).filter(isNamed) : [];
    return inner.length > 0 ? inner.flatMap((script) => commandsOf(script, scripts, seen)) : [words];
  });
}

function readFlags(given: string[], known: ScriptFlags): Pick<LintScript, "flags"> & { rest: string[] } {
  const words = [...given];
  const found: ReturnType<typeof readFlags> = { flags: [], rest: [] };
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    const [, name = word, attached] = /^(--[\w-]+)=(.*)$/s.exec(word) ?? [];
    const kind = Object.hasOwn(known, name) ? known[name] : undefined;
    const value =
      (kind ?? "nothing") !== "nothing" || HARMLESS_WITH_VALUE.test(name) ? (attached ?? words.shift()) : undefined;
    if (kind && !value?.includes("$")) found.flags.push([name, value]);
    else if (!HARMLESS.test(name) && !HARMLESS_WITH_VALUE.test(name)) found.rest.push(word);
  }
  return found;
}
