/** Just under the longest string that V8 can make. */
export const OUTPUT_LIMIT = 500 * 1024 * 1024;

/** Collects a child's output: all of it, or only its last `tailBytes`. */
export class Capture {
  readonly #chunks: Buffer[] = [];
  readonly #tailBytes: number;
  #size = 0;

  constructor(tailBytes = Infinity) {
    this.#tailBytes = tailBytes;
  }

  get isOverLimit(): boolean {
    return this.#size > OUTPUT_LIMIT;
  }

  add(chunk: Buffer): void {
    this.#chunks.push(chunk);
    this.#size += chunk.length;
    while (this.#size - (this.#chunks[0]?.length ?? 0) >= this.#tailBytes) {
      this.#size -= this.#chunks.shift()?.length ?? 0;
    }
  }

  bytes(): Buffer {
    return this.isOverLimit ? Buffer.alloc(0) : Buffer.concat(this.#chunks).subarray(-this.#tailBytes);
  }
}
