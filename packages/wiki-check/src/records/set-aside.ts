import { readFileSync } from "node:fs";
import { cachePath, errorCode, sha256, writeAtomic } from "@jig/core/internal";
import * as z from "zod/mini";
import type { Place } from "../model/place.ts";

const KEPT_MS = 30 * 24 * 60 * 60 * 1000;
const ENTRIES = z.array(z.object({ at: z.number(), id: z.string(), record: z.unknown() }));

/**
 * Records that were dropped or replaced in the last 30 days, so that a page which comes back, or an edit which is
 * undone, gets its own again. They are kept in the user's cache, and no check reads them.
 */
export class SetAside<T> {
  private readonly path: string;
  private readonly schema: z.ZodMiniType<T>;

  constructor({ folder }: Place, kind: "dates" | "audits", schema: z.ZodMiniType<T>) {
    this.path = cachePath("wiki", `${sha256(folder).slice(0, 16)}-${kind}.json`);
    this.schema = schema;
  }

  /** With their pages' ids, newest first. */
  read(): [id: string, record: T][] {
    return this.entries().flatMap(({ id, record }): [string, T][] => {
      const parsed = this.schema.safeParse(record);
      return parsed.success ? [[id, parsed.data]] : [];
    });
  }

  add(records: readonly [id: string, record: T][]): void {
    if (records.length === 0) return;
    const entries = [...records.map(([id, record]) => ({ at: Date.now(), id, record })), ...this.entries()];
    const asObject = (_: string, value: unknown): unknown => (value instanceof Map ? Object.fromEntries(value) : value);
    try {
      writeAtomic(this.path, JSON.stringify(entries, asObject));
    } catch (error) {
      // A cache that cannot be written must not stop a build.
      if (errorCode(error) === undefined) throw error;
    }
  }

  private entries(): z.infer<typeof ENTRIES> {
    try {
      return ENTRIES.parse(JSON.parse(readFileSync(this.path, "utf8"))).filter(({ at }) => Date.now() - at < KEPT_MS);
    } catch {
      return [];
    }
  }
}
