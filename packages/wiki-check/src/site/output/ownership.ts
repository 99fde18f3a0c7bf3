import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isBinary, sha256, toLf } from "@jig/core/internal";
import { readPythonList, type Written } from "./manifest.ts";

/** Where a file in an output folder came from. */
export type Origin = "built" | "edited" | "unlisted";

/** What the list in an output folder says of its files. */
export class Ownership {
  private readonly folder: string;
  /** A killed build leaves two digests for a path. The Python tool's list has none. */
  private readonly digests = new Map<string, string[]>();

  constructor(folder: string, earlier: Written[] | undefined) {
    this.folder = folder;
    if (!earlier) for (const path of readPythonList(folder)) this.digests.set(path, []);
    for (const { path, digest } of earlier ?? []) this.digests.set(path, [...(this.digests.get(path) ?? []), digest]);
  }

  lists(path: string): boolean {
    return this.digests.has(path);
  }

  originOf(path: string): Origin {
    const digests = this.digests.get(path);
    if (!digests) return "unlisted";
    if (digests.length === 0) return "built";
    const bytes = readFileSync(join(this.folder, path));
    if (digests.includes(sha256(bytes))) return "built";
    // A site that is kept in git may have been checked out with CRLF.
    return !isBinary(bytes) && digests.includes(sha256(toLf(bytes.toString()))) ? "built" : "edited";
  }
}
