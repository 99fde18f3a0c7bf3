import { languageOf } from "../languages/index.ts";
import type { Language } from "../languages/language.ts";
import type { Node } from "./nodes.ts";
import { withTree } from "./parser.ts";

export interface ParsedFile {
  text: string;
  /** Broken code has a tree too, and then `root.hasError` is true. */
  root: Node;
  language: Language;
}

/** A longer file is a bundle or is generated. */
export const LONGEST_PARSED = 2 * 1024 * 1024;

/**
 * Parses a text in the language that its path tells, and lends the tree to `use`. No node may outlive that call.
 * Gives undefined where the language is unknown, or the code is too long or too deeply nested.
 */
export async function withParsedFile<T>(
  path: string,
  text: string,
  use: (file: ParsedFile) => T,
): Promise<T | undefined> {
  const known = languageOf(path, text);
  if (!known || text.length > LONGEST_PARSED) return undefined;
  try {
    return await withTree(known.grammar, text, (root) => use({ text, root, language: known.language }));
  } catch (error) {
    // Code nested thousands deep overflows the stack.
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}
