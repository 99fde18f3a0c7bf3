import { basename } from "node:path";
import { forEachChild, parse, type Command, type SyntaxNode } from "unbash";
import { wordsOf } from "./words.ts";

/** Commands that prepare or report, and judge no code. */
const HELPERS = new Set(["cd", "export", "source", ".", "set", "trap", "exit", "true", ":", "echo", "printf"]);
const FILTERS = new Set(["cat", "tee", "head", "tail", "sort", "uniq", "wc", "cut", "tr"]);
const REPEATING = new Set<SyntaxNode["type"]>(["For", "ArithmeticFor", "While", "Select", "Function"]);

export interface Step {
  words: string[];
  /** Whether the line exits 0 however this step ends: before `|| true`, `| tail` or `;`. */
  isLost: boolean;
  /** In a loop or a function, it may be meant to run more often than it did. */
  mayRepeat?: boolean;
}

/** The commands of a line that may be linters. It calls a status lost only where that is plain. */
export function stepsIn(line: string): Step[] {
  const steps = stepsOf(parse(line), false);
  const steersStatus = /\$\{?\?|\b(set|trap|wait)\b|\bexit\b(?! 0\b)/.test(line);
  return steersStatus ? steps.map((step) => ({ ...step, isLost: false })) : steps;
}

function stepsOf(node: SyntaxNode, isLost: boolean): Step[] {
  switch (node.type) {
    case "Command":
      return isHelper(node) ? [] : [{ words: wordsOf(node), isLost }];
    case "Statement":
      return stepsOf(node.command, isLost || Boolean(node.background));
    case "Script":
    case "CompoundList":
      return node.commands.flatMap((one, index, all) => stepsOf(one, isLost || index < all.length - 1));
    case "AndOr": {
      const isWaived = node.operators.at(-1) === "||" && stepsOf(node.commands.at(-1) ?? node, false).length === 0;
      return node.commands.flatMap((one) => stepsOf(one, isLost || isWaived));
    }
    case "Pipeline": {
      // What comes before the last program that is no filter only feeds it, as `git ls-files` does.
      const stages = node.commands.map((one, index, all) => stepsOf(one, isLost || index < all.length - 1));
      return stages.findLast((steps) => steps.length > 0) ?? [];
    }
    default: {
      const inner: Step[] = [];
      forEachChild(node, (child) => void inner.push(...stepsOf(child, isLost)));
      return REPEATING.has(node.type) ? inner.map((step) => ({ ...step, mayRepeat: true })) : inner;
    }
  }
}

function isHelper({ name }: Command): boolean {
  return name === undefined || HELPERS.has(basename(name.value)) || FILTERS.has(basename(name.value));
}
