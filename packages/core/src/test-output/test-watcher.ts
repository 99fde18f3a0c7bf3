import { printable } from "../text/text.ts";
import { GoTally } from "./go-tally.ts";
import { TEST_RUNNERS } from "./test-runners.ts";
import { UnittestTally } from "./unittest-tally.ts";

const LONGEST_LINE = 1000;
const WORTH_READING = /test|pass|fail|skip|select|warn|ok |ok$|coverage|bench|%\]|^[.s]+$/im;

/** Reads a command's output as it comes, since the one package that had tests may be far from its end. */
export class TestWatcher {
  readonly #unfinished = new Map<string, string>();
  readonly #unittest = new UnittestTally();
  readonly #go = new GoTally();
  #none: { runner: string; line: string } | undefined;
  #previous = "";
  #hasSome = false;

  get sawTests(): boolean {
    return this.#hasSome || this.#unittest.hasSome || this.#go.hasSome;
  }

  add(text: string, stream: string): void {
    if (this.#hasSome) return;
    const all = (this.#unfinished.get(stream) ?? "") + text;
    const end = all.lastIndexOf("\n") + 1;
    this.#unfinished.set(stream, all.slice(end, end + LONGEST_LINE));
    if (!WORTH_READING.test(all)) return;
    for (const line of all.slice(0, end).split("\n")) this.#read(line);
  }

  /** What a runner said, if it said that no test ran and nothing said otherwise. */
  finish(): string | undefined {
    for (const line of this.#unfinished.values()) this.#read(line);
    return this.sawTests || !this.#none ? undefined : `${this.#none.runner} says "${this.#none.line}"`;
  }

  #read(raw: string): void {
    if (!WORTH_READING.test(raw)) return;
    const line = printable(raw.slice(0, LONGEST_LINE).trimEnd());
    this.#go.read(line);
    if (this.#unittest.read(line)) this.#none = { runner: "unittest", line };
    for (const { name, none, some, unlessAfter } of TEST_RUNNERS) {
      if (some.test(line)) this.#hasSome ||= !unlessAfter?.test(this.#previous);
      else if (none.test(line))
        this.#none = { runner: name, line: line.replace(/^[\s=]+|[\s=]+$/g, "").replace(/\s+/g, " ") };
      else continue;
      this.#previous = line;
    }
  }
}
