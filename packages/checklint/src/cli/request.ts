import { misuse, parseArguments, positiveNumber, type Format } from "@jig/core/internal";
import { SOURCE_KINDS } from "../options.ts";
import type { ProveOptions, SourceKind } from "../types.ts";

const FLAGS = {
  run: { type: "boolean" },
  shell: { type: "boolean" },
  "no-shell": { type: "boolean" },
  strict: { type: "boolean" },
  "no-strict": { type: "boolean" },
  timeout: { type: "string" },
  scan: { type: "string" },
  also: { type: "string", multiple: true },
  "no-also": { type: "boolean" },
  base: { type: "string" },
  explain: { type: "string" },
  prove: { type: "string" },
  carry: { type: "string", multiple: true },
} as const;

const CONFLICTS = [
  ["scan", "run", "A scan executes nothing: name the entries to run."],
  ["scan", "prove", "A scan executes nothing: name the entries to prove."],
  ["scan", "explain", "Give one of them."],
  ["shell", "strict", "--strict refuses the characters that --shell allows: give one of them."],
  ["also", "no-also", "Give one of them."],
  ["shell", "no-shell", "Give one of them."],
  ["strict", "no-strict", "Give one of them."],
] as const;

export type Task =
  | { kind: "explain"; code: string }
  | { kind: "scan"; folder: string; also?: SourceKind[]; base?: string }
  | { kind: "lint" | "run"; entries: string[] }
  | { kind: "prove"; entries: string[]; ref: string };

/** A command line. `options` holds only what it sets, so that the settings can supply the rest. */
export function readRequest(args: string[]): { task: Task; options: ProveOptions; format: Format } {
  const { flags, positionals: entries, format } = parseArguments("checklint", args, FLAGS);
  for (const [one, other, advice] of CONFLICTS) {
    if (one in flags && other in flags) throw misuse(`--${one} cannot go with --${other}`, advice);
  }
  if (flags.carry && flags.prove === undefined) throw misuse("--carry needs --prove", "Add --prove REF.");
  for (const name of ["also", "no-also", "base"]) {
    if (name in flags && flags.scan === undefined) throw misuse(`--${name} needs --scan`, "Add --scan DIR.");
  }
  if (flags.base === "") throw misuse("--base is empty", "Name a branch or a commit.");
  const seconds = positiveNumber("--timeout", flags.timeout);
  const options: ProveOptions = {
    ...(flags.shell && { shell: true }),
    ...((flags["no-shell"] || flags.strict) && { shell: false }),
    ...((flags.strict || flags["no-strict"]) && { strict: flags.strict ?? false }),
    ...(seconds && { timeoutMs: seconds * 1000 }),
    ...(flags.carry && { carry: flags.carry }),
  };

  const { explain: code, scan: folder, prove: ref } = flags;
  if ((code ?? folder) !== undefined && entries.length > 0) {
    throw misuse(
      `--${code === undefined ? "scan" : "explain"} takes no entry, but got "${entries[0]}"`,
      "Leave it out.",
    );
  }
  if (code !== undefined) return { task: { kind: "explain", code }, options, format };
  if (folder !== undefined) {
    const also = flags["no-also"] ? [] : flags.also?.flatMap((names) => names.split(",").map(toSourceKind));
    return { task: { kind: "scan", folder, also, base: flags.base }, options, format };
  }
  if (entries.length === 0) throw misuse("no entry given", "Name a file, or - for stdin. See `checklint --help`.");
  const task: Task =
    ref === undefined ? { kind: flags.run ? "run" : "lint", entries } : { kind: "prove", entries, ref };
  return { task, options, format };
}

function toSourceKind(name: string): SourceKind {
  const kind = SOURCE_KINDS.find((known) => known === name.trim());
  if (kind === undefined) throw misuse(`--also does not know "${name}"`, "Give plans, ci or plans,ci.");
  return kind;
}
