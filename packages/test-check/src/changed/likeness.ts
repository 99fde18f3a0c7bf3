// What two tests have in common.
import type { DeclaredTest, Unit } from "../reading/test-file.ts";

const ASSERTS = /assert|expect|equal|^to(Be|Have|Match|Throw|Contain)|^(it|test|Errorf?|Fatalf?)$|^\W/i;
const LITERAL = /^["\d]/;

/** How alike two pieces of code are, from 0 to 1, by the pairs of tokens that they share. */
export function likeness(a: Unit, b: Unit): number {
  return overlap(pairsOf(a), pairsOf(b));
}

/** Likewise for the words of two tests' own titles. */
export function titleLikeness(a: DeclaredTest, b: DeclaredTest): number {
  return overlap(wordsOf(a), wordsOf(b));
}

/** A test's code without its name. */
export function codeOf(unit: Unit): string {
  return withoutName(unit).join(" ");
}

/** Whether one test has each assertion of another, word for word. */
export function repeatsAssertionsOf(other: DeclaredTest, test: DeclaredTest): boolean {
  const kept = new Set(other.assertions.map(({ tokens }) => tokens.join(" ")));
  return test.assertions.length > 0 && test.assertions.every(({ tokens }) => kept.has(tokens.join(" ")));
}

/** Whether one test has taken another in. Every value that the old one used must be there too. */
export function holdsAssertionsOf(merged: DeclaredTest, test: DeclaredTest): boolean {
  if (!repeatsAssertionsOf(merged, test)) return false;
  const words = new Set(merged.tokens);
  return withoutName(test).every((token) => !LITERAL.test(token) || words.has(token));
}

/** The innermost calls that are given a literal and that assert nothing, such as `total ( 10 , 10`. */
export const inputsOf = cached(({ tokens }: Unit): Set<string> => {
  const calls = new Set<string>();
  let opening = -1;
  for (const [index, token] of tokens.entries()) {
    if (token === "(") opening = index;
    if (token !== ")" || opening < 1) continue;
    const [name = "", ...given] = tokens.slice(opening - 1, index);
    if (!ASSERTS.test(name) && given.some((word) => LITERAL.test(word))) calls.add([name, ...given].join(" "));
    opening = -1;
  }
  return calls;
});

const pairsOf = cached((unit: Unit): Set<string> => {
  // Punctuation is the same in all tests, and would make any two short ones alike.
  const words = withoutName(unit).filter((token) => /\w/.test(token));
  return new Set(words.map((word, index) => `${words[index - 1]} ${word}`));
});

const wordsOf = cached(({ titles }: DeclaredTest): Set<string> => {
  const words = String(titles.at(-1)).split(/[^\p{L}\d]+|(?<=[a-z])(?=[A-Z])/u);
  return new Set(words.map((word) => word.toLowerCase()).filter((word) => !/^(test|should|)$/.test(word)));
});

function overlap(first: Set<string>, second: Set<string>): number {
  let shared = 0;
  for (const item of first) if (second.has(item)) shared++;
  return (2 * shared) / (first.size + second.size || 1);
}

function withoutName(unit: Unit | DeclaredTest): string[] {
  const name = "titles" in unit ? String(unit.titles.at(-1)) : unit.name;
  const at = unit.tokens.findIndex((token) => token === name || token === `"${name}`);
  return at < 0 ? unit.tokens : unit.tokens.toSpliced(at, 1);
}

/** Keeps a result for as long as its unit lives. */
function cached<Key extends Unit, T>(compute: (unit: Key) => T): (unit: Key) => T {
  const results = new WeakMap<Key, T>();
  return (unit) => {
    if (!results.has(unit)) results.set(unit, compute(unit));
    return results.get(unit) as T;
  };
}
