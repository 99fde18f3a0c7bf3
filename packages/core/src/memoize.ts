/** Remembers a function's answer for each value of its first argument. */
export function memoize<Arguments extends unknown[], Result>(
  compute: (...args: Arguments) => Result,
): (...args: Arguments) => Result {
  const results = new Map<unknown, Result>();
  return (...args) => {
    if (!results.has(args[0])) results.set(args[0], compute(...args));
    return results.get(args[0]) as Result;
  };
}
