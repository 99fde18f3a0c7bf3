import { existsSync, readdirSync } from "node:fs";
import { resolve } from "node:path";
import { compareText } from "@jig/core/internal";
import type { CommandArgument, WordPart } from "unbash";
import { isPlain, partsOf, valueOf } from "../shell/words.ts";

/** The arguments that a POSIX shell would make of a word: `~` and globs are expanded, and a glob with no match stays. */
export function expandWord(word: CommandArgument, cwd: string, home: string): string[] {
  const literal = expandHome(word, home);
  const parts = partsOf(word);
  if (!parts.some(({ type }) => type === "Glob")) return [literal];
  const pattern = parts.map(toPattern).join("");
  const segments = (literal === valueOf(word) ? pattern : escape(home) + pattern.slice(1)).split("/");
  const matches = segments.reduce(
    (paths, segment, index) => paths.flatMap((path) => match(index === 0 ? "" : `${path}/`, segment, cwd)),
    [""],
  );
  const existing = matches.filter((path) => existsSync(path.startsWith("/") ? path : `${cwd}/${path}`));
  return existing.length > 0 ? existing.sort(compareText) : [literal];
}

export function expandHome(word: CommandArgument, home: string): string {
  return /^~(\/|$)/.test(word.text) ? home + valueOf(word).slice(1) : valueOf(word);
}

/** A regular expression, in which every character of plain text but `/` and letters is escaped. */
function toPattern(part: WordPart): string {
  if (part.type !== "Glob") return escape(isPlain(part) ? part.value : part.text);
  if (part.kind !== "bracket") return part.kind === "star" ? ".*" : ".";
  const classes: Record<string, string> = {
    digit: "0-9",
    lower: "a-z",
    upper: "A-Z",
    alpha: "a-zA-Z",
    alnum: "a-zA-Z0-9",
  };
  return part.value.replace(/^\[!/, "[^").replace(/\[:(\w+):\]/g, (_whole, name: string) => classes[name] ?? "");
}

function escape(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

function match(prefix: string, segment: string, cwd: string): string[] {
  if (!/[.[]/.test(segment.replace(/\\./g, ""))) return [prefix + segment.replace(/\\(.)/g, "$1")];
  try {
    const pattern = new RegExp(`^${segment}$`, "s");
    return readdirSync(resolve(cwd, prefix))
      .filter((name) => pattern.test(name) && (!name.startsWith(".") || segment.startsWith("\\.")))
      .map((name) => prefix + name);
  } catch {
    // No folder, or a range such as `[z-a]`: a shell finds no match either.
    return [];
  }
}
