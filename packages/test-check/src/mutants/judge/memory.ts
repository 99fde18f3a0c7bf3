// Keeps verdicts between runs, outside the project. Losing them costs only time.
import { readFileSync } from "node:fs";
import { cachePath, sha256, writeAtomic } from "@jig/core/internal";
import * as z from "zod/mini";

const entry = z.object({
  verdict: z.enum(["noticed", "survived", "unviable"]),
  /** The id of the test that noticed it. */
  by: z.optional(z.string()),
  /** Of what the verdict rests on. */
  print: z.string(),
  /** For a survivor of the whole suite, the fingerprint of the whole change. */
  confirmed: z.optional(z.string()),
});
const stored = z.array(z.tuple([z.string(), entry]));

export type Kept = z.infer<typeof entry>;

const MOST_KEPT = 5000;

export class Memory {
  readonly #path: string;
  readonly #old: Map<string, Kept>;
  readonly #new = new Map<string, Kept>();

  /** `top` is the repository's. With `isFresh`, nothing is recalled. */
  constructor(top: string, isFresh: boolean) {
    this.#path = cachePath("mutants", `${sha256(top).slice(0, 16)}-1.json`);
    this.#old = isFresh ? new Map() : this.#read();
  }

  recall(key: string): Kept | undefined {
    return this.#old.get(key);
  }

  keep(key: string, kept: Kept): void {
    this.#new.set(key, kept);
  }

  /** Another project's run may have saved its own meanwhile. */
  save(): void {
    const others = [...this.#read()].filter(([key]) => !this.#new.has(key));
    try {
      if (this.#new.size > 0) writeAtomic(this.#path, JSON.stringify([...others, ...this.#new].slice(-MOST_KEPT)));
    } catch {
      // The home folder may be read-only, as in some CI jobs.
    }
  }

  #read(): Map<string, Kept> {
    try {
      return new Map(stored.parse(JSON.parse(readFileSync(this.#path, "utf8"))));
    } catch {
      return new Map();
    }
  }
}
