import { realpathSync } from "node:fs";
import { posix } from "node:path";
import { nearest, toUngraded } from "@jig/core/internal";
import type { CitedSymbol } from "../footnotes/symbols.ts";
import { ProjectFiles } from "../moves/project-files.ts";
import { withReader } from "../reading/reader.ts";

/** Each search asks git or reads the project, so only the first faults of a run get one. */
const MOST_SEARCHES = 50;
const MOST_FILES_PARSED = 20;

/** Looks for what a citation may have meant. Each answer is a remedy, without a full stop. */
export class Finder {
  private readonly files: ProjectFiles;
  private readonly answers = new Map<string, string | undefined>();

  constructor(root: string) {
    this.files = new ProjectFiles(realpathSync.native(root));
  }

  findPath(path: string): Promise<string | undefined> {
    return this.search(path, async () => {
      const renamed = await this.files.renamed(path);
      if (renamed !== undefined) return `git shows it renamed to ${renamed}`;
      const files = await this.files.list();
      const namesakes = files.filter((file) => posix.basename(file) === posix.basename(path));
      const siblings = files.filter((file) => posix.dirname(file) === posix.dirname(path));
      const alike = nearest(
        posix.basename(path),
        siblings.map((file) => posix.basename(file)),
      );
      const match = namesakes.length === 1 ? namesakes[0] : alike && posix.join(path, "..", alike);
      return match && `write ${match} if that is meant`;
    });
  }

  /** Another file in the same language that defines the symbol, or else a name in the cited file that is spelt alike. */
  findSymbol(symbol: CitedSymbol, [path = ""]: string[]): Promise<string | undefined> {
    return this.search(`${path}\n${symbol.label}`, async () => {
      const holders = await this.files.holding(symbol.name, path);
      const homes: string[] = [];
      for (const file of holders.slice(0, MOST_FILES_PARSED)) if (await this.defines(file, symbol)) homes.push(file);
      if (homes.length > 0) return `it is defined in ${homes.slice(0, 3).join(", ")}`;
      // A helper that moves to its only user often turns private on the way.
      const twin = { ...symbol, name: symbol.name.startsWith("_") ? symbol.name.slice(1) : `_${symbol.name}` };
      for (const file of (await this.files.holding(twin.name || "_", path)).slice(0, MOST_FILES_PARSED)) {
        if (file !== path && (await this.defines(file, twin)))
          return `write \`${twin.name}\` in ${file} if that is meant`;
      }
      const words = new Set(this.files.read(path).text.match(/[\p{L}_][\p{L}\p{N}_]*/gu));
      const name = nearest(
        symbol.name,
        [...words].filter((word) => word !== symbol.name),
      );
      return name && (await this.defines(path, { ...symbol, name })) ? `write \`${name}\` if that is meant` : undefined;
    });
  }

  /** A search that fails, as where git is not installed, only costs the suggestion. */
  private async search(key: string, find: () => Promise<string | undefined>): Promise<string | undefined> {
    if (!this.answers.has(key) && this.answers.size < MOST_SEARCHES) {
      const answer = await find().catch((error: unknown) => {
        if (toUngraded(error).code === "INTERNAL") throw error;
        return undefined;
      });
      this.answers.set(key, answer);
    }
    return this.answers.get(key);
  }

  private defines(path: string, symbol: CitedSymbol): Promise<boolean> {
    const part = { key: symbol.label, kind: "symbol", symbol } as const;
    return withReader(path, this.files.read(path), (reader) => reader.read(part).found === "definition");
  }
}
