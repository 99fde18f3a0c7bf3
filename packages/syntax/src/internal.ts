// This package has no public entry. Sibling packages import these names.
export { LANGUAGES, languageOf } from "./languages/index.ts";
export type { Language } from "./languages/language.ts";
export { listDefinitions, type ListedDefinition } from "./names/list.ts";
export { wordOffsets } from "./names/occurrences.ts";
export { findSymbol, type SymbolCode, type SymbolName } from "./names/symbol.ts";
export { shapeOfFile, type Shape } from "./tokens/shape.ts";
export { linesAsTokens, spell, tokensOf, type Token } from "./tokens/tokens.ts";
export { isWithin, type Extent } from "./tree/extent.ts";
export { Lines, type LineRange } from "./tree/lines.ts";
export { ancestorsOf, childrenOf, descendantsOf, isComment, type Node } from "./tree/nodes.ts";
export { LONGEST_PARSED, withParsedFile, type ParsedFile } from "./tree/parsed-file.ts";
