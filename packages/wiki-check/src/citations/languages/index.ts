import { extname } from "node:path";
import { go } from "./go.ts";
import { java } from "./java.ts";
import { javascript } from "./javascript.ts";
import type { Language } from "./language.ts";
import { php } from "./php.ts";
import { python } from "./python.ts";
import { rust } from "./rust.ts";
import { typescript } from "./typescript.ts";

export const LANGUAGES: readonly Language[] = [typescript, javascript, python, go, rust, java, php];

export function languageOf(path: string): { language: Language; grammar: string } | undefined {
  // A Blade template is named like PHP, but its code is in directives that the grammar takes for HTML.
  if (path.endsWith(".blade.php")) return undefined;
  for (const language of LANGUAGES) {
    const grammar = language.grammars[extname(path).toLowerCase()];
    if (grammar !== undefined) return { language, grammar };
  }
  return undefined;
}
