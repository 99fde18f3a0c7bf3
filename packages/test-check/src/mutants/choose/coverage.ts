import type { LineRange } from "@jig/syntax/internal";
import { groupBy } from "../../group-by.ts";
import { idOf, type Suite } from "../../run/suite.ts";
import type { Covered, TestName } from "../../runners/runner.ts";

/** Which lines the green runs met. It only chooses tests: a test may also run a line in a process of its own. */
export class Coverage {
  readonly #bySource: Map<string, Covered[]>;

  constructor(suites: readonly Suite[]) {
    this.#bySource = groupBy(
      suites.flatMap(({ covered = [] }) => covered),
      ({ source }) => source,
    );
  }

  /** Undefined for a file of which nothing is known. */
  readonly wasRun = (source: string, range: LineRange): boolean | undefined =>
    this.#bySource.get(source)?.some((one) => meets(one, [range]));

  /** Tells the tests that ran one of these lines. Undefined where it is not known which did. */
  testsThrough(source: string, ranges: readonly LineRange[]): ((test: TestName) => boolean) | undefined {
    const meeting = this.#bySource.get(source)?.filter((one) => meets(one, ranges));
    const ids = new Set(meeting?.flatMap(({ by }) => (by ? [idOf(by)] : [])));
    if (meeting === undefined || (ids.size === 0 && meeting.length > 0)) return undefined;
    return (test) => ids.has(test.file) || ids.has(idOf(test));
  }

  /** Tells the lines that other tests ran, and these did not. */
  leftToOthers(source: string, tests: readonly TestName[]): (range: LineRange) => boolean {
    const ids = new Set(tests.flatMap((test) => [test.file, idOf(test)]));
    const all = this.#bySource.get(source) ?? [];
    const own = all.filter(({ by }) => by === undefined || ids.has(idOf(by)));
    return (range) => !own.some((one) => meets(one, [range])) && all.some((one) => meets(one, [range]));
  }
}

function meets({ lines }: Covered, ranges: readonly LineRange[]): boolean {
  return ranges.some(({ first, last }) => lines.some((line) => line >= first && line <= last));
}
