// Sums up all that a verdict rests on, so that it can be kept until one of those things changes.
import { DELETED, hashContent, memoize, sha256 } from "@jig/core/internal";
import { Lines, type Shape } from "@jig/syntax/internal";
import { isTestFile } from "../../changed/roles.ts";
import { field } from "../../reading/shapes.ts";
import type { ParsedSource } from "../../reading/test-file.ts";
import { idOf } from "../../run/suite.ts";
import type { TestResult } from "../../runners/runner.ts";
import type { Knowledge } from "../choose/chooser.ts";
import { isFunction } from "../code/structure.ts";
import type { Mutant } from "../plan/mutant.ts";
import { isMutable } from "../plan/plan.ts";

/** All that did not change is summed up by the base's commit. */
export class Fingerprints {
  readonly #known: Knowledge;
  readonly #sources: ParsedSource[] = [];
  readonly #testFiles = new Map<string, string>();
  readonly #shared: string[];

  private constructor(known: Knowledge) {
    this.#known = known;
    const runners = known.pools.map(
      ({ trial: { project } }) => `${project.path} ${project.runner.name} ${project.command}`,
    );
    this.#shared = [known.survey.change.change.base.commit, process.version, ...runners];
  }

  static async take(known: Knowledge): Promise<Fingerprints> {
    const prints = new Fingerprints(known);
    const { change } = known.survey;
    for (const { before, after, role } of change.files) {
      if (role === "prose") continue;
      const source = role === "source" && isMutable(after ?? "") ? await change.parsed("branch", after) : undefined;
      const bytes = source || after === undefined ? undefined : await change.change.checkout.read(after);
      const hash = `${before} ${after} ${bytes ? hashContent(bytes) : DELETED}`;
      // In Go a test file's helpers serve the whole package.
      if (source) prints.#sources.push(source);
      else if (after !== undefined && isTestFile(after) && !/\.(go|rs)$/.test(after))
        prints.#testFiles.set(after, hash);
      else prints.#shared.push(hash);
    }
    return prints;
  }

  /** Of these tests, and of the changed code that they may run. */
  of(mutant: Mutant, tests: readonly TestResult[]): string {
    const { graph, coverage } = this.#known;
    const files = [...new Set(tests.map(({ file }) => file))];
    const isLoaded = (path: string): boolean => files.some((file) => graph.distance(file, path) !== undefined);
    const isIndirect = !isLoaded(mutant.code.file);
    const sources = this.#sources.filter(({ file }) => isIndirect || isLoaded(file));
    return sha256(
      JSON.stringify([
        this.#shared,
        tests.map(idOf).sort(),
        [...this.#testFiles].filter(([path]) => isLoaded(path)),
        sources.map((source) => wordsOf(source, coverage.leftToOthers(source.file, tests))),
      ]),
    );
  }

  readonly ofAll = memoize(() =>
    sha256(
      JSON.stringify([this.#shared, [...this.#testFiles], this.#sources.map((source) => wordsOf(source, () => false))]),
    ),
  );
}

/** What a mutant does, in words that an edit elsewhere in its file leaves alone. */
export const identityOf = memoize(({ alterations }: Mutant): string => {
  const parts = alterations.flatMap(({ code: { file, text, lines }, patches }) =>
    patches.map((patch) => {
      const { start = 0, end = 0 } = lines.extentOf(lines.rangeOf(patch)) ?? {};
      const around = text.slice(start, end);
      return [
        file,
        around,
        text.slice(0, start).split(around).length,
        patch.start - start,
        patch.end - start,
        patch.text,
      ];
    }),
  );
  return sha256(JSON.stringify(parts));
});

/** A file's code, without comments and without the bodies of functions that do not matter. */
function wordsOf(
  { file, root, text }: ParsedSource,
  isApart: (range: { first: number; last: number }) => boolean,
): string {
  const lines = new Lines(text);
  const spell = (node: Shape): string => {
    if (node.children.length === 0) return node.text;
    const body = isFunction(node) ? field(node, "body") : undefined;
    // The line of its opening bracket runs as the function is defined.
    const inside = body && lines.rangeOf({ start: (body.children[1] ?? body).start, end: body.end });
    return `(${node.children.map((child) => (child === body && inside && isApart(inside) ? "" : spell(child))).join(" ")})`;
  };
  // Rust's doc comments are tests.
  return file.endsWith(".rs") ? text : `${file} ${spell(root)}`;
}
