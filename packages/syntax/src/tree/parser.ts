import { createRequire } from "node:module";
import { assetPath, CannotGrade, messageOf } from "@jig/core/internal";
import type * as TreeSitter from "@vscode/tree-sitter-wasm";

let runtime: Promise<typeof TreeSitter> | undefined;
const parsers = new Map<string, Promise<TreeSitter.Parser>>();

/** Lends the syntax tree of a text. It lives in WebAssembly's memory, so no node may outlive `use`. */
export async function withTree<T>(grammar: string, text: string, use: (root: TreeSitter.Node) => T): Promise<T> {
  if (!parsers.has(grammar)) parsers.set(grammar, loadParser(grammar));
  const tree = (await parsers.get(grammar))?.parse(text);
  if (!tree) throw new Error(`the ${grammar} parser returned no tree`);
  try {
    return use(tree.rootNode);
  } finally {
    tree.delete();
  }
}

async function loadParser(grammar: string): Promise<TreeSitter.Parser> {
  try {
    const { Language, Parser } = await (runtime ??= loadRuntime());
    return new Parser().setLanguage(await Language.load(asset(`tree-sitter-${grammar}.wasm`)));
  } catch (error) {
    const cause = `cannot load the ${grammar} parser: ${messageOf(error).split("\n")[0]}`;
    throw new CannotGrade("BROKEN_INSTALL", cause, "Build or install jig again.");
  }
}

async function loadRuntime(): Promise<typeof TreeSitter> {
  const treeSitter = createRequire(import.meta.url)(asset("tree-sitter.cjs")) as typeof TreeSitter;
  await treeSitter.Parser.init();
  return treeSitter;
}

function asset(name: string): string {
  return assetPath("syntax", name);
}
