// Chooses the few tests that are likeliest to notice a mutant. The whole suite has its say on all survivors at the end.
import { posix } from "node:path";
import { memoize } from "@jig/core/internal";
import type { Survey } from "../../diff/rule.ts";
import { ownerOf, type Tree } from "../../projects/tree.ts";
import { findDeclared } from "../../prove/declared.ts";
import { groupBy } from "../../group-by.ts";
import type { TestResult } from "../../runners/runner.ts";
import type { Mutant } from "../plan/mutant.ts";
import type { Coverage } from "./coverage.ts";
import { readOrNothing, type ImportGraph } from "./import-graph.ts";
import type { Pool, Selection } from "./selection.ts";

export interface Knowledge {
  survey: Survey;
  tree: Tree;
  pools: Pool[];
  coverage: Coverage;
  graph: ImportGraph;
}

/** A first run takes tests up to this share of the suite's time, and always as many as fit into a moment. */
const FIRST_RUN = { share: 0.1, leastMs: 300 };
const MANY_TESTS = 5;
const IMPORT_OR_COMMENT = /\b(import|from|require|mock)\s*\(?\s*["'][^"'\n]*["']|^\s*(\/\/|#|\*).*/gm;
const READS_FILES = /\b(readFile(Sync)?|read_text|getsource|ReadFile|read_to_string|include_str)\b|\bopen\(/;

export class Chooser {
  readonly #known: Knowledge;
  /** The tests that have noticed a mutant, by the function that it was in. */
  readonly #keen = new Map<string, Set<TestResult>>();

  constructor(known: Knowledge) {
    this.#known = known;
  }

  /** The project that a source file belongs to, or else one that depends on it. */
  poolOf({ code }: Mutant): Pool {
    const { pools } = this.#known;
    const owner = ownerOf(
      pools.map(({ trial }) => trial.project.path),
      code.file,
    );
    return pools.find(({ trial }) => trial.project.path === owner) ?? (pools[0] as Pool);
  }

  /** The tests that may meet a mutant, by unit, with the likeliest first. */
  related(mutant: Mutant): TestResult[][] {
    const { coverage, graph } = this.#known;
    const { units, trial } = this.poolOf(mutant);
    if (!trial.project.ecosystem) return [...units];
    const { file } = mutant.code;
    const reaches = mutant.reach && coverage.testsThrough(file, mutant.reach);
    const isRelated = (test: TestResult): boolean =>
      reaches ? reaches(test) : graph.distance(test.file, file) !== undefined;
    return units
      .filter((unit) => unit.some(isRelated))
      .map((unit) => ({ unit, score: this.#score(unit, mutant) }))
      .sort((a, b) => b.score - a.score)
      .map(({ unit }) => unit);
  }

  likeliest(mutant: Mutant, isUsable: (test: TestResult) => boolean): Selection {
    const pool = this.poolOf(mutant);
    // Tests that did not change passed on the base's code too, and so will hardly notice a whole piece of it.
    const isHopeless = mutant.isWholePiece && !this.#testsChanged() && pool.trial.project.ecosystem !== undefined;
    const mostMs = Math.max(FIRST_RUN.leastMs, pool.trial.branch.durationMs * FIRST_RUN.share);
    const tests: TestResult[] = [];
    for (const unit of isHopeless ? [] : this.related(mutant).filter((one) => one.some(isUsable))) {
      const isOver = tests.length > 0 && pool.costOf([...tests, ...unit]) > mostMs && !this.#isFree(unit, tests, pool);
      if (isOver) break;
      tests.push(...unit);
    }
    return { pool, tests };
  }

  /** Whether one of these tests is known to run a mutant's lines, or imports its file itself. */
  meets({ code: { file }, reach }: Mutant, tests: readonly TestResult[]): boolean {
    const { coverage, graph } = this.#known;
    return tests.some(
      (reach && coverage.testsThrough(file, reach)) ?? ((test) => (graph.distance(test.file, file) ?? 9) <= 1),
    );
  }

  /** Whether so many tests run a function that to empty it would only confirm that it is needed. */
  isMuchUsed(mutant: Mutant): boolean {
    const wasRun = mutant.reach?.some((range) => this.#known.coverage.wasRun(mutant.code.file, range)) === true;
    return wasRun && this.related(mutant).flat().length > MANY_TESTS;
  }

  /** Whether coverage shows that a test runs none of a mutant's lines. */
  neverMeets({ code, reach, alterations }: Mutant, test: TestResult): boolean {
    const reaches =
      reach && alterations.every((one) => one.code === code)
        ? this.#known.coverage.testsThrough(code.file, reach)
        : undefined;
    return reaches !== undefined && !reaches(test);
  }

  /** The file in which a test for a mutant most likely belongs. */
  homeOfTest(mutant: Mutant): string | undefined {
    if (!this.poolOf(mutant).trial.project.ecosystem) return undefined;
    const files = this.related({ ...mutant, reach: undefined }).map(([test]) => test?.file ?? "");
    const words = [mutant.name ?? "", posix.parse(mutant.code.file).name].map(plain).filter(Boolean);
    return words.flatMap((word) => files.filter((file) => plain(posix.basename(file)).includes(word)))[0];
  }

  noteKiller(mutant: Mutant, test: TestResult): void {
    const place = placeOf(mutant);
    this.#keen.set(place, (this.#keen.get(place) ?? new Set()).add(test));
  }

  /** Such a test fails when the text of a source file changes, though it never runs it. */
  readsAsText({ file, message = "" }: TestResult, { code }: Mutant): boolean {
    const text = readOrNothing(this.#known.tree, file);
    const isNamed = text.replace(IMPORT_OR_COMMENT, "").includes(posix.basename(code.file));
    const isAboutText = /\b(contain|match|include)|\bin ['"]|not found in/i.test(message);
    return (
      file !== code.file &&
      isNamed &&
      READS_FILES.test(text) &&
      (isAboutText || this.#known.graph.distance(file, code.file) === undefined)
    );
  }

  /** One more quick test of a file that is loaded anyway. */
  #isFree(unit: TestResult[], chosen: TestResult[], pool: Pool): boolean {
    const extraMs =
      pool.costOf([...chosen, ...unit]) - pool.costOf(chosen.slice(0, 1).map((test) => ({ ...test, ms: 0 })));
    return extraMs <= FIRST_RUN.leastMs;
  }

  #score(unit: TestResult[], mutant: Mutant): number {
    const { file = "" } = unit[0] ?? {};
    const { code, name = "" } = mutant;
    const word = plain(name);
    const keen = this.#keen.get(placeOf(mutant));
    const signs: [boolean, number][] = [
      [unit.some((test) => keen?.has(test)), 32],
      [unit.some((test) => this.#isChanged(test)), 16],
      [!(file.endsWith(".rs") && unit[0]?.titles[0] === "doc"), 16],
      [this.#changedFiles().has(file), 4],
      [word !== "" && unit.some(({ titles }) => plain(file + titles.join()).includes(word)), 4],
      [plain(posix.basename(file)).includes(plain(posix.parse(code.file).name)), 3],
      [name !== "" && readOrNothing(this.#known.tree, file).includes(name), 2],
    ];
    const distance = this.#known.graph.distance(file, code.file) ?? 9;
    return signs.reduce((sum, [holds, weight]) => sum + (holds ? weight : 0), 2 / (1 + distance));
  }

  readonly #isChanged = memoize(
    (test: TestResult) => findDeclared(this.#changedFiles().get(test.file) ?? [], test) !== undefined,
  );

  readonly #changedFiles = memoize(() => groupBy(this.#known.survey.changed, ({ file }) => file));

  #testsChanged(): boolean {
    const { changed, change } = this.#known.survey;
    return changed.length > 0 || change.withRole("test").length > 0;
  }
}

function placeOf({ code, name }: Mutant): string {
  return `${code.file} ${name}`;
}

function plain(text: string): string {
  return text.toLowerCase().replace(/[^a-z\d]/g, "");
}
