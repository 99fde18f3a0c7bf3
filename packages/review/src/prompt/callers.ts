// The places, outside what the reviewer is shown, that use a function which the change edited or removed.
import { extname } from "node:path";
import { findGitRoot, gitList, truncate } from "@jig/core/internal";
import { linesOf, type ProjectFiles } from "../project/files.ts";
import { kindOf } from "./order.ts";

const MOST = { names: 30, forEachName: 3, filesRead: 200, lineBytes: 120 };
/** A name that is used more often than this is a common word, and its first few uses say nothing. */
const TOO_COMMON = 25;

export interface Edited {
  name: string;
  file: string;
}

/** Lines for the prompt, within `bytes`. They are found by name alone. */
export async function findCallers(
  edited: readonly Edited[],
  files: ProjectFiles,
  isShown: (file: string, line: number) => boolean,
  bytes: number,
): Promise<string[]> {
  const wanted = edited.filter(({ name }) => /^(?!__)[\w$]{4,}$/.test(name)).slice(0, MOST.names);
  if (wanted.length === 0 || findGitRoot(files.root) === undefined) return [];
  const patterns = wanted.flatMap(({ name }) => ["-e", name]);
  const holding = await gitList(files.root, ["grep", "-lzIwF", "--untracked", ...patterns], { mayFindNothing: true });
  const sources = holding
    .filter((file) => kindOf(file) === "source")
    .slice(0, MOST.filesRead)
    .map((file) => ({ file, lines: linesOf(files.read(file).text ?? "") }));
  const uses = wanted.map(({ name, file: home }) => {
    const word = name.replaceAll("$", "\\$");
    const call = new RegExp(`^(?!\\s*(#|//|\\*|import\\b)).*(?<![\\w$]|\\b(def|fn|func|function) )${word}\\(`);
    const found = sources
      .filter(({ file }) => familyOf(file) === familyOf(home))
      .flatMap(({ file, lines }) =>
        lines.flatMap((text, index) =>
          text.length < 1000 && text.includes(name) && call.test(text) && !isShown(file, index + 1)
            ? `${file}:${index + 1}: ${truncate(text.trim(), MOST.lineBytes)}`
            : [],
        ),
      );
    return found.length > TOO_COMMON ? [] : found;
  });
  // Each name gets one before any gets a second.
  const inTurn = Array.from({ length: MOST.forEachName }, (_, turn) => uses.flatMap((found) => found[turn] ?? []));
  let left = bytes;
  return [...new Set(inTurn.flat())].filter((line) => (left -= line.length) >= 0).sort();
}

function familyOf(file: string): string {
  return extname(file).replace(/^\.([cm]?[jt]sx?|vue|svelte)$/, ".js");
}
