import type { CheckLine } from "../types.ts";
import { decoratedCommand, plainCommand } from "./label.ts";
import { linesOf } from "./lines.ts";
import { endsSentence } from "./prose.ts";

/** A text without this word has no CHECK line. The colon is left out, since `**CHECK**:` is a label too. */
export const LABEL_WORD = "CHECK";

const PLAIN_LINE = /^ {0,3}CHECK:/;

/**
 * A text's own CHECK lines, plain or decorated: not those in fences, indented code, quotes or HTML comments. A decorated
 * line that repeats another's command is left out. Loads no shell parser.
 */
export function findCheckLines(text: string): CheckLine[] {
  return withoutRepeats(findAllCheckLines(text));
}

export interface FoundLine extends CheckLine {
  isPlain: boolean;
}

export function findAllCheckLines(text: string): FoundLine[] {
  if (!text.includes(LABEL_WORD)) return [];
  return linesOf(text).flatMap(({ text: line, content, number, cover }, index, lines) => {
    if (cover !== undefined || !content.includes(LABEL_WORD)) return [];
    if (endsSentence(line, lines[index - 1]?.text ?? "")) return [];
    const isPlain = PLAIN_LINE.test(line);
    const command = isPlain ? plainCommand(content) : decoratedCommand(content);
    return command === undefined ? [] : [{ command, line: number, isPlain }];
  });
}

/** A report may list its check among the things done, and then end with it. That is one check. */
export function withoutRepeats(found: readonly FoundLine[]): CheckLine[] {
  const seen = new Set(found.filter(({ isPlain }) => isPlain).map(({ command }) => command));
  return found.flatMap(({ command, line, isPlain }) => {
    if (!isPlain && seen.has(command)) return [];
    seen.add(command);
    return [{ command, line }];
  });
}
