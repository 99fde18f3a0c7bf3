import { readFileSync } from "node:fs";
import { delimiter, dirname, join, posix } from "node:path";
import { foldersOf, isFile, type ScratchCopy } from "@jig/core/internal";
import type { Edited, Side, TestChange } from "../changed/test-change.ts";
import type { Project } from "../projects/discover.ts";
import { readManifest } from "../projects/manifests.ts";
import { stepsOf } from "../projects/scripts.ts";
import { treeOf, type Tree } from "../projects/tree.ts";
import { runSuite, type Suite, type SuiteRequest } from "../run/suite.ts";
import { blend, isBlended } from "./blend.ts";
import { dateByContent } from "./bytecode.ts";
import { dropUncompiled } from "./uncompiled.ts";

/** Which side of the change the source comes from, and which the tests, their helpers and the runner's settings. */
export interface Mix {
  source: Side;
  tests: Side;
}

export interface StageRun extends Pick<
  SuiteRequest,
  "files" | "areFilesKnown" | "tests" | "stopsEarly" | "timeoutMs" | "testsMs"
> {
  /** No test that fails to compile is left out. */
  mustCompile?: boolean;
  withDocs?: boolean;
  /** Laid over the mix for this run alone. */
  edits?: Map<string, (text: string) => string>;
}

const MOST_COMPILES = 30;

/** One scratch copy of the base, in which any mix of the two sides can be run. Using one lets compilers work incrementally. */
export class Stage {
  /** The packages whose `build` script must run before their tests load the copy's source. */
  readonly builds: Set<string>;
  readonly #bytecode: string;
  readonly #copy: ScratchCopy;
  readonly #change: TestChange;
  readonly #tree: Tree;
  /** How each changed file stands in the copy. */
  readonly #laid = new Map<Edited, string>();

  /** `tree` is the branch's. A later stage of a run shares what the first has learnt and compiled. */
  constructor(copy: ScratchCopy, change: TestChange, tree: Tree, first?: Stage) {
    this.builds = first?.builds ?? new Set();
    this.#bytecode = first ? first.#bytecode : join(dirname(copy.root), ".jig-bytecode");
    this.#copy = copy;
    this.#change = change;
    this.#tree = tree;
  }

  /** Lays the mix out, and gives its files. */
  async show(mix: Mix): Promise<Tree> {
    const [toBase, toBranch]: [string[], string[]] = [[], []];
    const blended: [string, string][] = [];
    for (const file of this.#change.files) {
      const { before, after, role } = file;
      const side =
        role === "test" || role === "settings" || posix.basename(before ?? "") === "setup.cfg" ? mix.tests : mix.source;
      const own = side === "base" ? before : after;
      const isBlend = mix.source !== mix.tests && role !== "test" && own !== undefined && isBlended(own);
      const state = isBlend ? `${side} blended` : side;
      if ((this.#laid.get(file) ?? "base") === state) continue;
      this.#laid.set(file, state);
      (side === "base" ? toBase : toBranch).push(...[before, after].filter((path) => path !== undefined));
      const other = side === "base" ? after : before;
      // A new manifest has no older settings to take.
      if (!isBlend || (other === undefined && role === "manifest")) continue;
      blended.push([
        own,
        await blend(own, await this.#change.text(side, own), await this.#change.text(mix.tests, other)),
      ]);
    }
    await this.#copy.reset([...new Set(toBase)]);
    await this.#copy.mirror([...new Set(toBranch)]);
    for (const [path, text] of blended) this.#copy.write(path, text);
    for (const path of [...toBase, ...toBranch]) dateByContent(join(this.#copy.root, path));
    const changed = new Set(this.#change.files.flatMap(({ before, after }) => [before ?? "", after ?? ""]));
    const present = [...changed].filter((path) => isFile(join(this.#copy.root, path)));
    return treeOf(this.#copy.root, [...this.#tree.files.filter((path) => !changed.has(path)), ...present]);
  }

  /** In Go and Rust, tests that do not compile are left out, and come back as failures to load. */
  async run(mix: Mix, project: Project, options: StageRun): Promise<Suite> {
    const { files, timeoutMs, withDocs, mustCompile, edits = new Map(), ...narrowing } = options;
    const { files: all } = await this.show(mix);
    const originals = new Map<string, Buffer>();
    const edit = (path: string, change: (text: string) => string): void => {
      const bytes = readFileSync(join(this.#copy.root, path));
      if (!originals.has(path)) originals.set(path, bytes);
      this.#write(path, change(treeOf(this.#copy.root, []).read(path)));
    };
    const present = files?.filter((file) => all.includes(file));
    try {
      for (const [path, change] of edits) edit(path, change);
      const dropped: Suite["results"] = [];
      for (let round = 1; ; round++) {
        const tree = treeOf(this.#copy.root, all);
        await this.#build(tree, timeoutMs);
        const request = {
          ...narrowing,
          project,
          tree,
          original: this.#copy.original,
          files: present,
          timeoutMs,
          bytecode: this.#bytecode,
          isLenient: true,
          withoutDocs: !withDocs,
        };
        const suite = await runSuite({ ...request, inCopy: this.#copy.environment });
        const repairs = round < MOST_COMPILES && !mustCompile ? await dropUncompiled(suite.compileErrors, tree) : [];
        if (repairs.length === 0) return { ...suite, results: [...suite.results, ...dropped] };
        for (const { file, text, results } of repairs) {
          edit(file, () => text);
          dropped.push(...results);
        }
      }
    } finally {
      for (const [path, bytes] of originals) this.#write(path, bytes);
    }
  }

  #write(path: string, content: string | Buffer): void {
    this.#copy.write(path, content);
    dateByContent(join(this.#copy.root, path));
  }

  /** A build that fails may still have written what the tests need, and if not, they will say so. */
  async #build(tree: Tree, timeoutMs: number): Promise<void> {
    for (const folder of this.builds) {
      const steps = stepsOf(readManifest(tree.read(posix.join(folder, "package.json"))).scripts, "build");
      const bins = [".", ...foldersOf(`${folder}/`)]
        .reverse()
        .map((one) => join(tree.top, one, "node_modules", ".bin"));
      const env = { ...process.env, PATH: [...bins, process.env.PATH].join(delimiter) };
      await this.#copy.run("sh", ["-c", steps.join("\n")], {
        cwd: join(tree.top, folder),
        env,
        timeoutMs,
        tailBytes: 1,
      });
    }
  }
}
