import { AsyncLocalStorage } from "node:async_hooks";

interface Deadline {
  endsAt: number;
  totalMs: number;
}

const current = new AsyncLocalStorage<Deadline>();

/** Gives all the processes that `work` starts, git's too, one time limit between them. */
export function withDeadline<T>(totalMs: number, work: () => Promise<T>): Promise<T> {
  return current.run({ endsAt: performance.now() + totalMs, totalMs }, work);
}

/** How long a process may run from now, and the limit to name if it runs longer. */
export function timeAllowed(timeoutMs: number): { leftMs: number; limitMs: number } {
  const deadline = current.getStore();
  const leftMs = deadline === undefined ? Infinity : deadline.endsAt - performance.now();
  return deadline && leftMs < timeoutMs
    ? { leftMs, limitMs: deadline.totalMs }
    : { leftMs: timeoutMs, limitMs: timeoutMs };
}
