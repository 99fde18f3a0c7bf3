import { isWithin, type Extent } from "../tree/extent.ts";
import type { Node } from "../tree/nodes.ts";
import type { ParsedFile } from "../tree/parsed-file.ts";
import { definitionNamedBy, partsOf, statementAround, type Definition } from "./definitions.ts";
import { mutationsOf } from "./mutations.ts";
import { findOccurrences } from "./occurrences.ts";

/** A name as people write it: `Server.bind()` has the name `bind` and the owner `Server`, and is a call. */
export interface SymbolName {
  name: string;
  owner: string | undefined;
  isCall: boolean;
}

/** One definition or statement, as its nodes in order. */
export interface Piece extends Extent {
  nodes: Node[];
}

export interface SymbolCode {
  found: "definition" | "use" | "string" | "absent";
  pieces: Piece[];
  /** It was found in the class that `owner` names. A like method of another class is other code. */
  isOwned?: boolean;
  /** For a variable: the top-level statements that change it, in order. */
  mutations?: Piece[];
}

/** The code that a symbol stands for in a file: its definitions, or else the statements that use it. */
export function findSymbol(symbol: SymbolName, { root, text, language }: ParsedFile): SymbolCode {
  const { identifiers, strings } = findOccurrences(root, text, symbol.name, language);
  const named = identifiers.flatMap((identifier) => definitionNamedBy(identifier, language) ?? []);
  const statements = (nodes: Node[]): Piece[] => {
    const all = nodes.map((node) => statementAround(node, language));
    return preferring(all, ({ type }) => !language.imports.includes(type)).map((node) => pieceOf([node]));
  };
  if (named.length > 0) {
    const meant = meantBy(symbol, named);
    const pieces = outermost(meant.map(({ node }) => pieceOf(partsOf(node, language))));
    const isOwned = meant.some((definition) => belongsTo(definition, symbol.owner));
    if (meant.some(({ isCallable }) => isCallable)) return { found: "definition", pieces, isOwned };
    const isOutside = ({ startIndex: start, endIndex: end }: Node): boolean =>
      !pieces.some((piece) => isWithin({ start, end }, piece));
    const owners = meant.flatMap((definition) => definition.owners);
    const mutations = mutationsOf(identifiers.filter(isOutside), owners, language).map(pieceOf);
    return { found: "definition", pieces, isOwned, mutations };
  }
  if (identifiers.length > 0) return { found: "use", pieces: outermost(statements(identifiers)) };
  return { found: strings.length > 0 ? "string" : "absent", pieces: outermost(statements(strings)) };
}

/** Narrows the definitions of a name as far as the way it is written allows. Overloads all stay. */
function meantBy({ owner, isCall, name }: SymbolName, all: Definition[]): Definition[] {
  const tests: ((definition: Definition) => boolean)[] = [
    ({ owners }) => owner !== undefined && owners[0] === owner,
    (definition) => belongsTo(definition, owner),
    ({ isCallable }) => (isCall ? isCallable : name.startsWith("$") && !isCallable),
    ({ isLocal }) => !isLocal,
    // A method can be named with its class, while a function has only its bare name.
    ({ owners }) => owner === undefined && owners.length === 0,
  ];
  return tests.reduce(preferring, all);
}

/** `server.bind()` and `$server->bind()` may well mean the method of `Server`. */
function belongsTo({ owners }: Definition, owner: string | undefined): boolean {
  return owners.some((name) => name.toLowerCase() === owner?.replace(/^\$/, "").toLowerCase());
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
