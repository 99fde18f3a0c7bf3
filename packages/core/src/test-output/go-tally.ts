/** Go says PASS for a test whose subtests were all skipped, or all left out by the filter. */
export class GoTally {
  /** The tests of the package that is being read that ran, and have no subtest. */
  readonly #latest = new Set<string>();
  #earlier = 0;

  get hasSome(): boolean {
    return this.#earlier + this.#latest.size > 0;
  }

  read(line: string): void {
    const [, result, name = ""] = /--- (PASS|FAIL|SKIP): ([^\s\\]+)/.exec(line) ?? [];
    for (const parent of result ? this.#latest : []) if (name.startsWith(`${parent}/`)) this.#latest.delete(parent);
    if (result && result !== "SKIP") this.#latest.add(name);
    if (line.includes("testing: warning: no tests to run")) this.#latest.clear();
    if (!/\bok +(\t|\\t)/.test(line)) return;
    this.#earlier += this.#latest.size;
    this.#latest.clear();
  }
}
