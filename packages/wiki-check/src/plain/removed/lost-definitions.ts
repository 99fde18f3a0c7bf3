import { gitList, pathAtBase, textOf, Checkout } from "@jig/core/internal";
import { languageOf, listDefinitions, withParsedFile, wordOffsets, type ParsedFile } from "@jig/syntax/internal";
import { isSample, type Comparison } from "./comparison.ts";
import { keyOf, successorOf, type Defined } from "./defined.ts";

/** A definition that the change took away. */
export interface LostDefinition extends Defined {
  /** What else has the name today: nothing, other code, or a class that may have taken the member over. */
  sharedWith: "nothing" | "others" | "heir";
  successor?: Defined;
}

/** What one file of today's code has of the names that were looked for. */
interface Holder {
  names: Set<string>;
  definitions: Defined[];
}

const PROSE = /\.(?:md|markdown|mdx|rst|adoc|txt|json|lock|ya?ml|toml|html|svg|map|ipynb)$|(?:^|\/)[A-Z_]+$/;
const IMPORT = /=\s*(?:await )?(?:require|import)\(/;

/** The definitions that the change took away, of those whose names pass the test. */
export async function lostDefinitions(
  comparison: Comparison,
  isNamed: (name: string) => boolean,
): Promise<LostDefinition[]> {
  const { top, changed, before } = comparison;
  const checkout = new Checkout(top);
  const files = changed.filter(({ path }) => languageOf(path) && !isSample(path));
  const oldTexts = await before.snapshot.read(files.filter(({ kind }) => kind !== "added").map(pathAtBase));
  const [old, current]: [Defined[], Defined[]] = [[], []];
  for (const [path, text] of oldTexts)
    old.push(...((await withParsedFile(path, text, (file) => definedIn(path, file))) ?? []));
  if (!old.some(({ name }) => isNamed(name))) return [];
  for (const { path } of files) {
    const text = textOf(await checkout.read(path));
    current.push(...((await withParsedFile(path, text, (file) => definedIn(path, file))) ?? []));
  }

  const [oldKeys, currentKeys] = [new Set(old.map(keyOf)), new Set(current.map(keyOf))];
  const added = current.filter((one) => !oldKeys.has(keyOf(one)));
  const removed = old.filter((one) => !currentKeys.has(keyOf(one)));
  const named = removed.filter(({ name, code }) => isNamed(name) && !IMPORT.test(code));
  const holders = await findHolders(checkout, [...new Set(named.flatMap(({ name, owners }) => [name, ...owners]))]);
  return named.flatMap((lost): LostDefinition[] => {
    const isShared = holders.some(({ names }) => names.has(lost.name));
    if (isShared && !hasLeftItsOwner(lost, holders)) return [];
    const sharedWith = !isShared ? "nothing" : hasHeir(lost, added, holders) ? "heir" : "others";
    return [{ ...lost, sharedWith, successor: successorOf(lost, removed, added) }];
  });
}

function definedIn(file: string, parsed: ParsedFile): Defined[] {
  return listDefinitions(parsed)
    .filter(({ isLocal }) => !isLocal)
    .map(({ name, owners, isCallable, start, end }) => ({
      name,
      owners: owners.filter((owner) => !/^(?:module|exports|prototype|)$/.test(owner)),
      isCallable,
      file,
      code: parsed.text.slice(start, end),
    }));
}

/** The files of the project's own code that have any of the names. A comment does not count, and a whole string does. */
async function findHolders(checkout: Checkout, wanted: string[]): Promise<Holder[]> {
  if (wanted.length === 0) return [];
  const grep = [
    "grep",
    "--untracked",
    "--no-recurse-submodules",
    "--no-color",
    "-I",
    "-l",
    "-z",
    "-w",
    "-F",
    "-f",
    "-",
  ];
  const paths = await gitList(checkout.root, grep, { input: wanted.join("\n"), mayFindNothing: true });
  const holders: Holder[] = [];
  for (const path of paths.filter((one) => !PROSE.test(one) && !isSample(one))) {
    const text = textOf(await checkout.read(path));
    const present = wanted.filter((name) => wordOffsets(text, name).length > 0);
    const parsed = await withParsedFile(path, text, (file) => ({
      names: new Set(present.filter((name) => wordOffsets(text, name).some((offset) => isInCode(file, name, offset)))),
      definitions: definedIn(path, file),
    }));
    holders.push(parsed ?? { names: new Set(present), definitions: [] });
  }
  return holders;
}

function isInCode({ root }: ParsedFile, name: string, offset: number): boolean {
  return root.descendantForIndex(offset, offset + name.length)?.text.replace(/^["'`#$]|["'`]$/g, "") === name;
}

/** Whether a class that is still there neither has the member nor can inherit it. */
function hasLeftItsOwner({ name, owners: [owner] }: Defined, holders: Holder[]): boolean {
  const homes = holders.filter(({ definitions }) => definitions.some((one) => one.name === owner));
  const others = holders.flatMap(({ definitions }) => definitions.filter((one) => one.name === name));
  const bodies = homes.flatMap(({ definitions }) => definitions.filter((one) => one.name === owner));
  const isMentioned = (word: string): boolean => bodies.some(({ code }) => wordOffsets(code, word).length > 0);
  return homes.length > 0 && !isMentioned(name) && !others.some(({ owners }) => owners.some(isMentioned));
}

/** Whether a subclass has the member, or the change gave it to some other class. */
function hasHeir({ name, owners: [owner = ""] }: Defined, added: Defined[], holders: Holder[]): boolean {
  const definitions = holders.flatMap((holder) => holder.definitions);
  const keepers = new Set(definitions.filter((one) => one.name === name).flatMap(({ owners }) => owners));
  const isSubclass = (one: Defined): boolean => keepers.has(one.name) && wordOffsets(headOf(one), owner).length > 0;
  return added.some((one) => one.name === name) || definitions.some(isSubclass);
}

function headOf({ code, name }: Defined): string {
  return code.split("\n").find((line) => line.includes(name)) ?? "";
}
