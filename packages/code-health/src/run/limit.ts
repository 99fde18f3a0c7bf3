export type Limit = <T>(task: () => Promise<T>) => Promise<T>;

/** Runs at most `width` tasks at once, in the order in which they were given. */
export function createLimit(width: number): Limit {
  const waiting: (() => void)[] = [];
  let free = width;
  return async (task) => {
    if (free > 0) free--;
    else await new Promise<void>((resolve) => waiting.push(resolve));
    try {
      return await task();
    } finally {
      const next = waiting.shift();
      if (next) next();
      else free++;
    }
  };
}
