import { availableParallelism } from "node:os";
import { LABEL_WORD } from "../entry/find.ts";

/** With fewer files, a thread takes longer to start than it saves. */
const WORTH_A_THREAD = 4000;

export interface Sieve {
  /** Whether the file at this index is known to be plain text with no CHECK line. False also means "not seen yet". */
  hasRuledOut: (index: number) => boolean;
  stop: () => void;
}

/**
 * Reads files on a second thread, from the last to the first, while the scan goes from the first to the last. It only
 * ever spares the scan a read: whatever it is unsure of, fails on or does not reach is read as usual.
 */
export function startSieve(root: string, files: readonly string[]): Sieve {
  if (files.length < WORTH_A_THREAD || availableParallelism() < 2) return { hasRuledOut: () => false, stop() {} };
  const ruledOut = new Uint8Array(new SharedArrayBuffer(files.length));
  const { Worker } = process.getBuiltinModule("node:worker_threads");
  const worker = new Worker(`(${sift})(process.getBuiltinModule("node:worker_threads").workerData)`, {
    eval: true,
    execArgv: [],
    workerData: { root, files, label: LABEL_WORD, ruledOut } satisfies Work,
  });
  worker.on("error", () => {}).unref();
  return { hasRuledOut: (index) => Atomics.load(ruledOut, index) === 1, stop: () => void worker.terminate() };
}

interface Work {
  root: string;
  /** An empty name stands for an entry that is not to be read. */
  files: readonly string[];
  label: string;
  ruledOut: Uint8Array;
}

/** Its text is what the thread runs, so it can use nothing else of this module. */
function sift({ root, files, label, ruledOut }: Work): void {
  const { closeSync, openSync, readSync } = process.getBuiltinModule("node:fs");
  const [buffer, needle] = [Buffer.allocUnsafeSlow(256 * 1024), Buffer.from(label)];
  for (let index = files.length - 1; index >= 0; index--) {
    if (!files[index]) continue;
    let descriptor: number | undefined;
    try {
      descriptor = openSync(`${root}/${files[index]}`, "r");
      const bytes = buffer.subarray(0, readSync(descriptor, buffer, 0, buffer.length, 0));
      // Binary files have a NUL, and so has a CHECK line in UTF-16.
      if (bytes.length < buffer.length && !bytes.includes(0) && !bytes.includes(needle))
        Atomics.store(ruledOut, index, 1);
    } catch {
      // The scan meets the same error, and reports it.
    } finally {
      if (descriptor !== undefined) closeSync(descriptor);
    }
  }
}
