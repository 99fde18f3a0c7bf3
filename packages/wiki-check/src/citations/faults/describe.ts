import { shellQuote } from "@jig/core/internal";
import type { CitingPage } from "../citing.ts";
import type { Part } from "../reading/reading.ts";

/** `` `start()` in src/boot.py ``, `src/boot.py:12-30` or `src/boot.py`. */
export function describePart(path: string, part: Part): string {
  if (part.kind === "symbol") return `\`${part.key}\` in ${path}`;
  return part.kind === "lines" ? `${path}:${part.key}` : path;
}

export function auditCommand({ id, isPlain }: CitingPage): string {
  return `wiki audit ${isPlain ? "--plain " : ""}${id.startsWith("-") ? "-- " : ""}${shellQuote(id)}`;
}
