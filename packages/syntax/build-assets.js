import { copyFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const GRAMMARS = ["go", "java", "javascript", "php", "python", "rust", "tsx", "typescript"];

/**
 * Copies tree-sitter and the grammars that src/languages/ names.
 * @param {string} destination
 */
export function buildAssets(destination) {
  const from = dirname(createRequire(import.meta.url).resolve("@vscode/tree-sitter-wasm"));
  // Its loader finds the runtime through __filename, so it cannot be bundled and has to stay CommonJS.
  copyFileSync(join(from, "tree-sitter.js"), join(destination, "tree-sitter.cjs"));
  copyFileSync(join(from, "..", "LICENSE"), join(destination, "LICENSE"));
  for (const name of ["tree-sitter.wasm", ...GRAMMARS.map((grammar) => `tree-sitter-${grammar}.wasm`)]) {
    copyFileSync(join(from, name), join(destination, name));
  }
}
