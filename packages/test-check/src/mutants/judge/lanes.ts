// Lends copies of the tree to runs: side by side, or to one run alone, which no other can then disturb.
import type { Stage } from "../../prove/stage.ts";

interface Waiter {
  isAlone: boolean;
  start: (lane: number) => void;
}

/** Runs that must be alone are saved up, so that the cores are emptied for them only now and then. */
const SAVED_UP_PER_LANE = 4;

export class Lanes {
  readonly #open: (lane: number) => Promise<Stage>;
  #free: number[];
  #count: number;
  #waiting: Waiter[] = [];
  #running = 0;
  #started = 0;
  #isHeld = false;
  #isDraining = false;

  /** `open` gives the same copy for the same lane. */
  constructor(count: number, open: (lane: number) => Promise<Stage>) {
    this.#count = count;
    this.#free = Array.from({ length: count }, (_, lane) => lane);
    this.#open = open;
  }

  /** From now on every run is alone. */
  narrowToOne(): void {
    this.#count = 1;
  }

  /** `wasAlone` tells whether any other run overlapped this one. */
  async use<T>(
    isAlone: boolean,
    work: (stage: () => Promise<Stage>) => Promise<T>,
  ): Promise<{ result: T; wasAlone: boolean }> {
    const lane = await new Promise<number>((start) => {
      this.#waiting.push({ isAlone, start });
      this.#dispatch();
    });
    const [startedBefore, hadCompany] = [this.#started, this.#running > 1];
    try {
      const result = await work(() => this.#open(lane));
      return { result, wasAlone: !hadCompany && this.#started === startedBefore };
    } finally {
      this.#free = [...this.#free, lane].sort();
      this.#running--;
      this.#isHeld = false;
      this.#dispatch();
    }
  }

  #dispatch(): void {
    while (!this.#isHeld && this.#running < this.#count) {
      const alone = this.#waiting.filter(({ isAlone }) => isAlone);
      const shared = this.#waiting.find(({ isAlone }) => !isAlone);
      this.#isDraining = alone.length >= (this.#isDraining ? 1 : SAVED_UP_PER_LANE * this.#count);
      const next = this.#isDraining ? alone[0] : (shared ?? alone[0]);
      if (next === undefined || (next.isAlone && this.#running > 0)) return;
      this.#waiting = this.#waiting.filter((one) => one !== next);
      this.#running++;
      this.#started++;
      this.#isHeld = next.isAlone;
      next.start(this.#free.shift() as number);
    }
  }
}
