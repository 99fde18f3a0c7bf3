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

/** By the file's extension, or where it has none, by the `#!` line of its text. */
export function languageOf(path: string, text = ""): { language: Language; grammar: string } | undefined {
  // A Blade template is named like PHP, but its code is in directives that the grammar takes for HTML.
  if (path.endsWith(".blade.php")) return undefined;
  const extension = extname(path).toLowerCase();
  const program = extension === "" ? /^#! ?\S*\/(?:env +(?:-\S+ +)*)?([a-z]+)/.exec(text)?.[1] : undefined;
  for (const language of LANGUAGES) {
    const { grammars, interpreter } = language;
    const grammar = program !== undefined && program === interpreter ? Object.values(grammars)[0] : grammars[extension];
    if (grammar !== undefined) return { language, grammar };
  }
  return undefined;
}
