import type { CitedSymbol } from "../footnotes/symbols.ts";
import type { Language } from "../languages/language.ts";
import { definitionNamedBy, partsOf, statementAround, type Definition } from "../syntax/definitions.ts";
import type { Node } from "../syntax/nodes.ts";
import { findOccurrences } from "../syntax/occurrences.ts";
import { isWithin, type Extent, type Found } from "./reading.ts";

/** One definition or statement, as its nodes in order. */
export interface Piece extends Extent {
  nodes: Node[];
}

/** The code that a symbol stands for in a file: its definitions, or else the statements that use it. */
export function findSymbol(
  symbol: CitedSymbol,
  root: Node,
  source: string,
  language: Language,
): { found: Found; pieces: Piece[] } {
  const { identifiers, strings } = findOccurrences(root, source, symbol.name, language);
  const named = identifiers.flatMap((identifier) => definitionNamedBy(identifier, language) ?? []);
  const statements = (nodes: Node[]): Piece[] => {
    const all = nodes.map((node) => statementAround(node, language));
    return preferring(all, ({ type }) => !language.imports.includes(type)).map((node) => pieceOf([node]));
  };
  if (named.length > 0) {
    const pieces = meantBy(symbol, named).map(({ node }) => pieceOf(partsOf(node, language)));
    return { found: "definition", pieces: outermost(pieces) };
  }
  if (identifiers.length > 0) return { found: "use", pieces: outermost(statements(identifiers)) };
  return { found: strings.length > 0 ? "string" : "absent", pieces: outermost(statements(strings)) };
}

/** Narrows the definitions of a name as far as the way it is written allows. Overloads all stay. */
function meantBy({ owner, isCall, name }: CitedSymbol, all: Definition[]): Definition[] {
  // `server.bind()` may well mean the method of `Server`.
  const plain = (text = ""): string => text.replace(/^\$/, "").toLowerCase();
  const tests: ((definition: Definition) => boolean)[] = [
    ({ owners }) => owner !== undefined && owners[0] === owner,
    ({ owners }) => owner !== undefined && owners.some((name) => plain(name) === plain(owner)),
    ({ isCallable }) => (isCall ? isCallable : name.startsWith("$") && !isCallable),
    ({ isLocal }) => !isLocal,
  ];
  return tests.reduce(preferring, all);
}

/** Those that pass the test, or all where none does. */
function preferring<T>(items: T[], test: (item: T) => boolean): T[] {
  const passing = items.filter(test);
  return passing.length > 0 ? passing : items;
}

function pieceOf(nodes: Node[]): Piece {
  return { nodes, start: nodes[0]?.startIndex ?? 0, end: nodes.at(-1)?.endIndex ?? 0 };
}

function outermost(pieces: Piece[]): Piece[] {
  const kept: Piece[] = [];
  for (const piece of pieces.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    const last = kept.at(-1);
    if (!last || !isWithin(piece, last)) kept.push(piece);
  }
  return kept;
}
