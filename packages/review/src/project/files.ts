import { readFileSync, realpathSync, statSync } from "node:fs";
import { isAbsolute, join, posix } from "node:path";
import { isInside, relativePath, toLf, type Change, type Checkout } from "@jig/core/internal";
import { escapedText } from "./escape.ts";
import { findMovedSecrets } from "./moved-secrets.ts";
import { holdsSecrets, maskSecrets } from "./secrets.ts";

export const FILE_LIMIT = 16 * 1024 * 1024;

/** A file's text, with LF line ends and secrets masked, or why a reviewer may not have it. */
export type Reading = { text: string; refusal?: undefined } | { text?: undefined; refusal: string };

/** All that a reviewer can see of a project. Prompts, tools and the checks of quotes read through it alone. */
export interface ProjectFiles {
  root: string;
  /** Sorted, and relative to the root. */
  paths: readonly string[];
  read(path: string): Reading;
}

/** A file that had a secret name at the change's base is secret still. */
export async function openProject(
  checkout: Checkout,
  isExcluded: (path: string) => boolean,
  change?: Change,
): Promise<ProjectFiles> {
  const root = realpathSync(checkout.root);
  const [all, moved, fromGit] = await Promise.all([
    checkout.files(),
    change && findMovedSecrets(change),
    change && readNotCheckedOut(change),
  ]);
  const isSecret = (path: string): boolean => holdsSecrets(path) || moved?.has(path) === true;
  const paths = all.filter((path) => !isSecret(path) && !isExcluded(path));
  const listed = new Set(paths);

  function refusalOf(path: string): string | undefined {
    if (isAbsolute(path) || !isInside(root, path)) return "only relative paths inside the project can be read";
    if (isSecret(path)) return "it may hold secrets";
    if (!listed.has(path)) return "it is no file of the project, or is ignored or excluded";
    return undefined;
  }

  function read(given: string): Reading {
    const path = posix.normalize(given);
    const refusal = refusalOf(path);
    if (refusal !== undefined) return { refusal };
    const stored = fromGit?.get(path);
    if (stored) return toReading(stored, path);
    try {
      const target = realpathSync(join(root, path));
      if (refusalOf(relativePath(root, target)) !== undefined) return { refusal: "it links to what cannot be read" };
      const stats = statSync(target);
      if (!stats.isFile()) return { refusal: "it is not a regular file" };
      return stats.size > FILE_LIMIT ? { refusal: "it is larger than 16 MiB" } : toReading(readFileSync(target), path);
    } catch {
      return { refusal: "it cannot be opened" };
    }
  }

  return { root, paths, read };
}

/** The changed files that a sparse checkout left out. */
async function readNotCheckedOut(change: Change): Promise<Map<string, Buffer | undefined>> {
  const absent = await change.checkout.notCheckedOut();
  const paths =
    absent.size > 0 ? (await change.files()).map(({ path }) => path).filter((path) => absent.has(path)) : [];
  const contents = new Map<string, Buffer | undefined>();
  for (const path of paths) contents.set(path, await change.checkout.read(path));
  return contents;
}

export function toReading(bytes: Buffer, path: string): Reading {
  const text = escapedText(bytes, path);
  return text === undefined ? { refusal: "it is binary" } : { text: maskSecrets(toLf(text)) };
}

/** A last newline ends a line and starts none. */
export function linesOf(text: string): string[] {
  return text === "" ? [] : text.replace(/\n$/, "").split("\n");
}

/** Lines as every prompt and tool shows them, so that a reviewer need not count. */
export function numbered(lines: readonly string[], first = 1): string[] {
  return lines.map((line, index) => `${first + index}\t${line}`);
}
