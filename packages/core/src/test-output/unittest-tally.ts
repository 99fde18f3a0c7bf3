/** unittest counts a skipped test as run, and says only in a later line how many were skipped. */
export class UnittestTally {
  /** The tests of the latest summary, unless all of them turned out to be skipped. */
  #latest = 0;
  #earlier = 0;
  #sawPass = false;

  get hasSome(): boolean {
    return this.#earlier + this.#latest > 0;
  }

  /** Whether this line shows that every test of a run was skipped. */
  read(line: string): boolean {
    // A skip in `setUpClass` or a subtest is not among the tests that "ran", so equal counts alone prove nothing.
    this.#sawPass ||= /^s*\.[.s]*$|(^| \.\.\. )ok$/.test(line);
    const ran = /\bRan (\d+) tests? /.exec(line)?.[1];
    if (ran !== undefined) {
      this.#earlier += this.#latest;
      this.#latest = Number(ran);
    }
    const skipped = /^OK \(skipped=(\d+)\)$/.exec(line)?.[1];
    if (this.#sawPass || Number(skipped) !== this.#latest) return false;
    this.#latest = 0;
    return true;
  }
}
