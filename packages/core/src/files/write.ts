import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";

/** Replaces a file in one step, so that no reader and no kill meets half of it. Its mode, and a link to it, stay. */
export function writeAtomic(path: string, content: string | Uint8Array): void {
  const exists = existsSync(path);
  const target = exists ? realpathSync(path) : throughDeadLink(path);
  // Renaming over /dev/null or a pipe would replace it.
  if (exists && !statSync(target).isFile()) return writeFileSync(target, content);
  const temporary = join(dirname(target), `.${basename(target)}.${process.pid}.tmp`);
  mkdirSync(dirname(target), { recursive: true });
  try {
    writeFileSync(temporary, content, { flush: true });
    if (exists) chmodSync(temporary, statSync(target).mode);
    renameSync(temporary, target);
  } finally {
    rmSync(temporary, { force: true });
  }
}

function throughDeadLink(path: string): string {
  const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? resolve(realpathSync(dirname(path)), readlinkSync(path)) : path;
}

/** The line end that a text uses, for lines that are added to it. */
export function lineEndOf(text: string): "\r\n" | "\n" {
  return text[text.indexOf("\n") - 1] === "\r" ? "\r\n" : "\n";
}
