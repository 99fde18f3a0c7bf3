import type { Command, CommandArgument, WordPart } from "unbash";

const PLAIN = new Set(["Literal", "SingleQuoted", "AnsiCQuoted"]);

/** A command's name and arguments. */
export function wordsOf({ name, args }: Command): CommandArgument[] {
  return name === undefined ? [] : [name, ...args];
}

/** A word without its quotes. Expansions stay as they were typed. */
export function valueOf(word: CommandArgument): string {
  return word.type === "Word" ? word.value : word.text;
}

/** A word's parts, with double quotes opened. */
export function partsOf(word: CommandArgument): WordPart[] {
  if (word.type !== "Word") return word.value.type === "Word" ? partsOf(word.value) : [];
  const parts = word.parts ?? [{ ...word, type: "Literal", text: word.text, value: word.value }];
  return parts.flatMap((part): readonly WordPart[] => (part.type === "DoubleQuoted" ? part.parts : [part]));
}

export function isPlain(part: WordPart): part is WordPart & { value: string } {
  return PLAIN.has(part.type);
}

/** Whether the shell hands a word on as it is written. */
export function isStatic(word: CommandArgument): boolean {
  return !word.text.startsWith("~") && partsOf(word).every(isPlain);
}

/** The `name` of a word that is `$name`, `${name}` or `${name:-…}` and nothing else, quoted or not. */
export function variableOf(word: CommandArgument): string | undefined {
  const [part, ...others] = partsOf(word);
  if (others.length > 0) return undefined;
  if (part?.type === "SimpleExpansion") return part.text.slice(1);
  return part?.type === "ParameterExpansion" ? /^\$\{(\w+|[?!])(?::?-[^}]*)?\}$/.exec(part.text)?.[1] : undefined;
}
