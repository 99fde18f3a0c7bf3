/** A function, type, constant or member of the project's code. */
export interface Defined {
  name: string;
  /** Its classes, innermost first, or the object that it is assigned to. */
  owners: string[];
  isCallable: boolean;
  file: string;
  code: string;
}

const LEAST_LIKENESS = 0.6;
/** Shorter code, such as a field and its type, is like too much else. */
const LEAST_WORDS = 5;

export function keyOf({ name, owners }: Defined): string {
  return [...owners.toReversed(), name].join(".");
}

/** `mimeType` and `mime_type` give the same. */
export function lettersOf(name: string): string {
  return name.toLowerCase().replace(/[-_]/g, "");
}

/** The new definition that has its name in another spelling, or the likest code, or that alone came where it alone went. */
export function successorOf(lost: Defined, removed: Defined[], added: Defined[]): Defined | undefined {
  const isPeer = ({ owners, isCallable }: Defined): boolean =>
    owners.join() === lost.owners.join() && isCallable === lost.isCallable;
  const isBeside = (one: Defined): boolean => isPeer(one) && one.file === lost.file;
  const respelt = added.find((one) => isPeer(one) && lettersOf(one.name) === lettersOf(lost.name));
  const words = wordsOf(lost);
  const [best, second] = added
    .filter((one) => isBeside(one) || (one.isCallable === lost.isCallable && words.size >= LEAST_WORDS))
    .map((one) => ({ one, share: likeness(words, wordsOf(one)) }))
    .filter(({ share }) => share >= LEAST_LIKENESS)
    .sort((a, b) => b.share - a.share);
  const beside = added.filter(isBeside);
  const isSwap = beside.length === 1 && removed.filter(isBeside).length === 1;
  return respelt ?? (best && best.share !== second?.share ? best.one : isSwap ? beside[0] : undefined);
}

function wordsOf({ code, name }: Defined): Set<string> {
  return new Set(code.match(/\w+/g)?.filter((word) => word !== name));
}

function likeness(first: Set<string>, second: Set<string>): number {
  return [...first].filter((word) => second.has(word)).length / Math.max(first.size, second.size, 1);
}
