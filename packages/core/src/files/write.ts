import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { withoutInterrupt } from "../process/cleanup.ts";
import { isInside } from "./paths.ts";

/** Replaces a file in one step, so that no reader and no kill meets half of it. Its mode, and a link to it, stay. */
export function writeAtomic(path: string, content: string | Uint8Array): void {
  const exists = existsSync(path);
  const target = exists ? realpathSync(path) : throughDeadLink(path);
  // Renaming over /dev/null or a pipe would replace it.
  if (exists && !statSync(target).isFile()) return writeFileSync(target, content);
  withoutInterrupt(() => replace(target, content, exists ? statSync(target).mode : undefined));
}

/** If it fails, it leaves neither its temporary file nor the folders that it made. */
function replace(target: string, content: string | Uint8Array, mode: number | undefined): void {
  const folder = resolve(dirname(target));
  const temporary = join(folder, `.${basename(target)}.${process.pid}.tmp`);
  const firstMade = mkdirSync(folder, { recursive: true });
  try {
    writeFileSync(temporary, content, { flush: true });
    if (mode !== undefined) chmodSync(temporary, mode);
    renameSync(temporary, target);
  } catch (error) {
    rmSync(temporary, { force: true });
    for (let made = folder; firstMade && isInside(firstMade, made); made = dirname(made)) {
      if (readdirSync(made).length === 0) rmdirSync(made);
    }
    throw error;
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
