const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

const pending = new Set<() => void>();

/**
 * Runs a synchronous clean-up if this process is interrupted or exits first. Returns the function that withdraws it.
 * Call it before making what has to be cleaned up: until then, a signal ends the process on the spot.
 */
export function onInterrupt(cleanUp: () => void): () => void {
  if (pending.size === 0) listen("on");
  pending.add(cleanUp);
  return () => {
    if (pending.delete(cleanUp) && pending.size === 0) listen("off");
  };
}

/** Runs synchronous work to its end. A signal that comes meanwhile takes effect afterwards. */
export function withoutInterrupt<T>(work: () => T): T {
  const withdraw = onInterrupt(() => {});
  try {
    return work();
  } finally {
    // Node delivers that signal in the event loop's next whole turn, and drops it if nothing listens by then.
    setImmediate(() => setImmediate(withdraw));
  }
}

function listen(method: "on" | "off"): void {
  process[method]("exit", cleanUpAll);
  for (const signal of SIGNALS) process[method](signal, interrupt);
}

function interrupt(signal: NodeJS.Signals): void {
  cleanUpAll();
  // Dying of the signal tells the shell that the user interrupted. A host program's own handler decides for itself.
  if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
}

function cleanUpAll(): void {
  // Newest first: a child ends before the folder that it works in is removed.
  for (const cleanUp of [...pending].reverse()) {
    try {
      cleanUp();
    } catch {
      // One clean-up that fails must not hold back the others.
    }
  }
  pending.clear();
  listen("off");
}
