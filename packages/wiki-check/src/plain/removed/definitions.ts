import { posix } from "node:path";
import type { Fault } from "../faults/fault.ts";
import type { Doc, Piece } from "../read/document.ts";
import { isSample, type Comparison } from "./comparison.ts";
import { keyOf, lettersOf } from "./defined.ts";
import type { LostDefinition } from "./lost-definitions.ts";

/** A name in a doc, with what stands around it. */
interface Mention {
  piece: Piece;
  name: string;
  /** The `a` of `a.name`, `a::name` or `a->name`. It is empty after a call or an index, and absent where there is none. */
  qualifier?: string;
  isCalled: boolean;
}

const NAME =
  /(?<![\p{L}\p{N}_$/-])[\p{L}_$][\p{L}\p{N}_$]*(?![\p{L}\p{N}_$/-]|\.(?:md|py|[cm]?[jt]s|go|rs|java|php|json)\b)/gu;
const QUALIFIER = /(?:([\p{L}\p{N}_$]+)|[)\]]|^\s*)(?:\.|::|->|#)$/u;
const DEFINING =
  /\b(?:def|class|function\*?|func|fn|const|let|var|type|interface|struct|enum|as) +([\w$]+)|^\s*([\w$]+) *:?= /g;
const IMPORT = /\b(?:import|require|use)\b/;

/** The definitions that the docs name, and that the change removed or renamed. */
export async function removedDefinitions(docs: readonly Doc[], comparison: Comparison): Promise<Fault[]> {
  if (!comparison.changed.some(({ kind, path }) => kind !== "added" && !isSample(path) && !path.endsWith(".md")))
    return [];
  const words = new Set<string>();
  for (const { pieces } of docs)
    for (const { text } of pieces) for (const word of text.match(NAME) ?? []) words.add(word);
  const { lostDefinitions } = await import("./lost-definitions.ts");
  const lost = await lostDefinitions(comparison, (name) => words.has(name));
  if (lost.length === 0) return [];
  const names = new Set(lost.map(({ name }) => name));
  const packages = await packageNames(comparison);

  return docs.flatMap((doc) => {
    const own = namesDefinedIn(doc);
    return doc.pieces
      .flatMap((piece) => mentionsIn(piece, names))
      .flatMap((mention): Fault[] => {
        const { name, qualifier, piece } = mention;
        if (qualifier === undefined && own.has(name)) return [];
        const candidates = lost.filter((one) => one.name === name && isMeant(one, mention, packages));
        const meant =
          candidates.find(({ owners }) => lettersOf(owners[0] ?? "") === lettersOf(qualifier ?? "")) ?? candidates[0];
        if (!meant) return [];
        const written = keyOf(meant);
        return [
          {
            code: "DEFINITION_GONE",
            file: doc.path,
            line: piece.line,
            written,
            target: meant.file,
            successor: successorName(meant),
          },
        ];
      });
  });
}

function successorName({ file, successor }: LostDefinition): string | undefined {
  return successor && `\`${keyOf(successor)}\`${successor.file === file ? "" : ` in ${successor.file}`}`;
}

function mentionsIn(piece: Piece, names: ReadonlySet<string>): Mention[] {
  const { text } = piece;
  return [...text.matchAll(NAME)]
    .filter(([name]) => names.has(name))
    .map(({ 0: name, index }) => {
      const lead = QUALIFIER.exec(text.slice(Math.max(0, index - 100), index));
      return {
        piece,
        name,
        qualifier: lead ? (lead[1] ?? "") : undefined,
        isCalled: text[index + name.length] === "(",
      };
    });
}

/** A plain word such as `run` or `Client` may mean anything, so it needs more around it than `make_client` does. */
function isMeant(lost: LostDefinition, { piece, name, qualifier, isCalled }: Mention, packages: string[]): boolean {
  const isAny = (words: string[]): boolean =>
    words.some((word) => word !== "" && lettersOf(word) === lettersOf(qualifier ?? ""));
  // A variable that is named after the class may hold one of its heirs.
  if (lost.sharedWith === "heir") return qualifier === lost.owners[0];
  if (isAny(lost.owners)) return true;
  if (lost.sharedWith === "others") return false;
  const isMember = lost.owners.length > 0;
  const isCompound = /[a-z\d]_[a-z]|[a-z\d][A-Z]|[A-Z\d]_[A-Z]|[A-Z]{2}[a-z]{2}/.test(name);
  if (qualifier !== undefined) {
    if (isMember) return isCompound || isAny(packages) || (qualifier === "" && piece.kind === "span");
    return isAny([...packages, ...lost.file.replace(/\.\w+$/, "").split("/")]);
  }
  // A field that is only spelt anew may keep its old name in JSON.
  if (isMember && !lost.isCallable && lettersOf(lost.successor?.name ?? "") === lettersOf(name)) return false;
  // `GitHub` and `JavaScript` are compound too.
  if (piece.kind === "prose") return piece.text.includes(`${name}()`) || (isCompound && /_|^[a-z]{2}/.test(name));
  const isWholeSpan = piece.kind === "span" && piece.text.replace(/\(.*\)$|^new |^@/g, "") === name;
  if (isMember) return isWholeSpan && (isCompound || isCalled);
  if (isCompound) return true;
  return (
    lost.isCallable && (isCalled || isWholeSpan || (IMPORT.test(piece.text) && namesPackage(piece.text, packages)))
  );
}

function namesPackage(line: string, packages: string[]): boolean {
  return line.split(/[^\w-]+/).some((word) => packages.some((name) => lettersOf(name) === lettersOf(word)));
}

/** What the doc's own samples define. */
function namesDefinedIn({ pieces }: Doc): Set<string> {
  const lines = pieces.filter(({ kind, text }) => kind === "block" && !/\brequire\(/.test(text));
  return new Set(
    lines.flatMap(({ text }) => [...text.matchAll(DEFINING)].map(([, named, assigned]) => named ?? assigned ?? "")),
  );
}

/** The names by which a sample may import the project. */
async function packageNames({ before: { snapshot } }: Comparison): Promise<string[]> {
  const manifests = ["package.json", "pyproject.toml", "Cargo.toml", "go.mod"].flatMap((name) =>
    snapshot.endingWith(name),
  );
  const texts = await snapshot.read(manifests.filter((path) => !isSample(path)));
  return [...texts.values()].flatMap((text) => {
    const name = /^(?:\s*"?name"? *[:=] *["']|module +)([^"'\s]+)|"name": *"([^"]+)/m
      .exec(text)
      ?.slice(1)
      .find(Boolean);
    return name === undefined ? [] : [posix.basename(name.replace(/\/v\d+$/, ""))];
  });
}
