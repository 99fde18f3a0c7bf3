import { CannotGrade } from "@jig/core/internal";

export interface Limits {
  /** Of one conversation with a model. */
  maxTurns: number;
  /** Of one pass: input, cached input and output together. */
  maxTokens: number;
  /** Of one pass. */
  timeoutSeconds: number;
}

export interface Tokens {
  input: number;
  output: number;
  cache_read: number;
  cache_write: number;
}

/** Token counts as the API and the `claude` program report them. */
export interface ApiUsage {
  input_tokens?: number | null;
  output_tokens?: number | null;
  cache_read_input_tokens?: number | null;
  cache_creation_input_tokens?: number | null;
}

const LONGEST_TIMER_MS = 2 ** 31 - 1;

export const LIMIT_CODES = ["TURN_LIMIT", "TOKEN_LIMIT", "TIMEOUT"];

/** What one pass may spend, over all of its calls. */
export class Budget {
  readonly limits: Limits;
  readonly #usages = new Map<object, ApiUsage[]>();
  readonly #stop = new AbortController();
  /** Ends every call in flight, with the limit that was hit as its reason. */
  readonly signal: AbortSignal = this.#stop.signal;
  readonly #timer: NodeJS.Timeout;

  constructor(limits: Limits) {
    this.limits = limits;
    const cause = `the review timed out after ${limits.timeoutSeconds} s`;
    const timeout = new CannotGrade("TIMEOUT", cause, "Raise --timeout, or review fewer files.");
    this.#timer = setTimeout(() => this.#stop.abort(timeout), Math.min(limits.timeoutSeconds * 1000, LONGEST_TIMER_MS));
  }

  get tokens(): Tokens {
    const usages = [...this.#usages.values()].flat();
    const sum = (key: keyof ApiUsage): number => usages.reduce((total, usage) => total + (Number(usage[key]) || 0), 0);
    return {
      input: sum("input_tokens"),
      output: sum("output_tokens"),
      cache_read: sum("cache_read_input_tokens"),
      cache_write: sum("cache_creation_input_tokens"),
    };
  }

  /** Sets what one call has used so far, in place of what it reported before. */
  report(call: object, usages: ApiUsage[]): void {
    this.#usages.set(call, usages);
    const used = totalTokens(this.tokens);
    if (used <= this.limits.maxTokens) return;
    const cause = `the review used ${used} tokens, past the limit of ${this.limits.maxTokens}`;
    this.#stop.abort(new CannotGrade("TOKEN_LIMIT", cause, "Raise --max-tokens, or review fewer files."));
  }

  outOfTurns(): CannotGrade {
    const cause = `the model did not submit a review within the limit of ${this.limits.maxTurns} turns`;
    return new CannotGrade("TURN_LIMIT", cause, "Raise --max-turns, or review fewer files.");
  }

  /** Stops the clock, and whatever is still running. */
  close(): void {
    clearTimeout(this.#timer);
    this.#stop.abort();
  }
}

export function totalTokens({ input, output, cache_read, cache_write }: Tokens): number {
  return input + output + cache_read + cache_write;
}
