// How far each file is from a source file, by imports. Names are matched loosely, so it errs towards too many tests.
import { posix } from "node:path";
import { foldersOf, memoize } from "@jig/core/internal";
import { groupBy } from "../../group-by.ts";
import type { Tree } from "../../projects/tree.ts";
import type { Dialect } from "../../reading/dialect.ts";
import { dialectOf } from "../../reading/dialects/index.ts";

const SPECIFIER = /\b(?:from|import|require|[mM]ock|importActual)\s*\(?\s*["'`]([^"'`\n]+)["'`]/g;
const PYTHON_IMPORT = /^[ \t]*(?:from\s+\S+\s+)?import\s+(?:\([^)]*\)|.*)/gm;
const GO_PATH = /^(?:import)?[ \t]+(?:\S+ )?"([^"\n]+)"$/gm;

export class ImportGraph {
  readonly #tree: Tree;
  readonly #language: Dialect["name"];

  constructor(tree: Tree, language: Dialect["name"]) {
    this.#tree = tree;
    this.#language = language;
  }

  /** Undefined where no chain of imports leads from the file to the source. */
  distance(file: string, source: string): number | undefined {
    // A crate is compiled as a whole.
    if (this.#language === "rust") return file === source ? 0 : 1;
    return this.#distancesTo(this.#unitOf(source)).get(this.#unitOf(file));
  }

  /** Go imports folders. */
  #unitOf(file: string): string {
    return this.#language === "go" ? posix.dirname(file) : file;
  }

  readonly #distancesTo = memoize((source: string): Map<string, number> => {
    const distances = new Map([[source, 0]]);
    for (const [unit, distance] of distances)
      for (const { from } of this.#importers().get(unit) ?? [])
        if (!distances.has(from)) distances.set(from, distance + 1);
    return distances;
  });

  readonly #importers = memoize(() => {
    const files = this.#tree.files.filter((file) => dialectOf(file)?.name === this.#language);
    const units = [...new Set(files.map((file) => this.#unitOf(file)))];
    const byName = groupBy(units, (unit) => posix.basename(moduleOf(unit).replace(/(^|\/)(src|lib)$/, "")));
    const byPath = groupBy(units, moduleOf);
    const resolve = (file: string, name: string): string[] => {
      const exact = name.startsWith(".") ? byPath.get(moduleOf(posix.join(posix.dirname(file), name))) : undefined;
      // A package may import itself by its own name, or by its folder.
      return (
        exact ??
        byName.get(posix.basename(moduleOf(name))) ??
        (this.#isOwnName(name) ? (byName.get("") ?? byName.get(".") ?? []) : [])
      );
    };
    const edges = files.flatMap((file) =>
      [...this.#namesIn(file).flatMap((name) => resolve(file, name)), ...conftestsOf(file)].map((to) => ({
        from: this.#unitOf(file),
        to,
      })),
    );
    return groupBy(edges, ({ to }) => to);
  });

  #isOwnName(name: string): boolean {
    const manifests = this.#tree.read("package.json") + this.#tree.read("go.mod");
    return /^[./]+$/.test(name) || manifests.includes(`"name": "${name}"`) || manifests.includes(`module ${name}\n`);
  }

  #namesIn(file: string): string[] {
    const text = readOrNothing(this.#tree, file);
    if (this.#language === "python")
      return (text.match(PYTHON_IMPORT) ?? []).flatMap((line) => line.match(/\w+/g) ?? []);
    return [...text.matchAll(this.#language === "go" ? GO_PATH : SPECIFIER)].map(([, name = ""]) => name);
  }
}

/** A path as an import names it. */
function moduleOf(path: string): string {
  return path.replace(/\.([cm]?[jt]sx?|py)$/, "").replace(/(^|\/)(index|__init__)$|\/$/, "") || ".";
}

function conftestsOf(file: string): string[] {
  return file.endsWith(".py") ? [".", ...foldersOf(file)].map((folder) => posix.join(folder, "conftest.py")) : [];
}

/** A file that is no text imports nothing. */
export function readOrNothing(tree: Tree, file: string): string {
  try {
    return tree.read(file);
  } catch {
    return "";
  }
}
