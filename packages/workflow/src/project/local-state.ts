import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { lineEndOf, writeAtomic } from "@jig/core/internal";
import type { Project } from "./project.ts";

const IGNORE_FILE = ".jig/.gitignore";
const LOCAL = ["/spec-ref", "/reviews/", "/state/"];

/** Has git ignore the files in `.jig` that belong to one checkout. Committed, they would conflict between branches. */
export function ignoreLocalState({ root }: Project): void {
  const path = join(root, IGNORE_FILE);
  // One that we begin ignores itself, so that there is nothing to commit.
  const text = existsSync(path) ? readFileSync(path, "latin1") : "/.gitignore\n";
  const missing = LOCAL.filter((pattern) => !text.split(/\r?\n/).some((line) => line.replace(/^!/, "") === pattern));
  if (missing.length === 0) return;
  const end = lineEndOf(text);
  const lead = text === "" || text.endsWith("\n") ? "" : end;
  writeAtomic(path, Buffer.from(text + lead + missing.map((line) => line + end).join(""), "latin1"));
}
