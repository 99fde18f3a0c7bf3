import { writeSync } from "node:fs";
import { CannotGrade } from "../errors.ts";
import { oneLine, printable } from "../text/text.ts";

const STDIN_LIMIT = 64 * 1024 * 1024;

/** All of stdin. Call it only for an argument that is `-`. */
export async function readStdin(): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > STDIN_LIMIT) throw new CannotGrade("TOO_LARGE", "stdin holds more than 64 MiB", "Pass less.");
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Writes whole lines at once, for a command that keeps running after it has spoken. */
export function print(stream: "stdout" | "stderr", text: string | undefined): void {
  if (!text) return;
  const rest = writeDirectly(stream, Buffer.from(printable(text.endsWith("\n") ? text : `${text}\n`)));
  if (rest.length === 0) return;
  const target = process[stream];
  // A reader that has gone, as in `| head`, changes no verdict. Any other lost output does.
  if (target.listenerCount("error") === 0) {
    target.on("error", (error: NodeJS.ErrnoException) => {
      if (error.code !== "EPIPE") process.exitCode = 2;
    });
  }
  target.write(rest);
}

// A Windows console needs the stream to turn UTF-8 into its own encoding.
let needsStreams = process.platform === "win32";

/** Setting up `process.stdout` takes a good part of a short run. Returns what is left for it: all, after any trouble. */
function writeDirectly(stream: "stdout" | "stderr", bytes: Buffer): Buffer {
  let written = 0;
  try {
    if (!needsStreams) written = writeSync(stream === "stdout" ? 1 : 2, bytes);
  } catch {
    // The stream meets the same error, or waits for a full pipe.
  }
  needsStreams ||= written < bytes.length;
  return bytes.subarray(written);
}

let showsProgress = false;

/** Replaces the progress line on a terminal's stderr, and does nothing anywhere else. Empty text clears it. */
export function showProgress(text: string): void {
  if ((text === "" && !showsProgress) || !process.stderr.isTTY || process.env.TERM === "dumb") return;
  showsProgress = text !== "";
  process.stderr.write(`\r\u001b[K${oneLine(text).slice(0, (process.stderr.columns || 80) - 1)}`);
}
