import { existsSync, realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import { isInside, misuse, plural, relativePath } from "@jig/core/internal";
import { dependentsOf, type Dependent } from "../citations/cites.ts";
import { loadWiki } from "../model/load.ts";
import { parseCommand, type WikiCommand } from "./command.ts";
import { done } from "./outcome.ts";

export const command: WikiCommand = {
  help: `Run it before you edit a file, to see what the wiki says of it. It exits 0, also where nothing cites the file.

  PATH  a file or folder, from the working directory or from the project's root

Examples:
  wiki cites src/csv.js
  wiki cites src --json`,

  async run(args) {
    const { positionals, format, place } = parseCommand("cites", args, {});
    if (positionals.length === 0) throw misuse("cites needs a path", "For example: wiki cites src/csv.js.");
    const paths = positionals.map((name) => projectPath(place.root, name));
    const wiki = await loadWiki(place);
    const sentences = dependentsOf(wiki, paths);
    // A deleted file may still be cited. One that is neither there nor cited is a slip, and "none" would mislead.
    const unknown = paths.find(
      (path) => !existsSync(join(place.root, path)) && dependentsOf(wiki, [path]).length === 0,
    );
    if (unknown !== undefined) throw misuse(`there is no ${unknown}, and no page cites it`, "Check the path.");
    const verb = sentences.length === 1 ? "depends" : "depend";
    const total = `${plural(sentences.length, "sentence")} ${verb} on ${paths.map((path) => path || ".").join(", ")}`;
    return done(format, [...sentences.map(describe), total], { pages: wiki.pages.size }, { sentences });
  },
};

/** From the root. A name is tried from the working directory first; the root may be reached through a link. */
function projectPath(root: string, name: string): string {
  const spellings = [resolve(name), resolve(root, name)].flatMap((path) =>
    [root, realpathSync(root)].filter((top) => isInside(top, path)).map((top) => relativePath(top, path)),
  );
  const path = spellings.find((spelling) => existsSync(join(root, spelling))) ?? spellings[0];
  if (path === undefined) throw misuse(`${name} is outside the project`, "Check the path, or --root.");
  return path;
}

function describe({ file, line, text, cites }: Dependent): string {
  const sources = cites.map(({ path, symbols, lines }) =>
    [path + (lines.length > 0 ? `:${lines.join(",")}` : ""), ...symbols].join(" "),
  );
  return `${file}:${line}: ${text} [${sources.join("; ")}]`;
}
