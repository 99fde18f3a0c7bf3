import { basename } from "node:path";
import { forEachChild, parse, type Command, type SyntaxNode } from "unbash";

/** How many words a command's name has, where the first only starts the real tool. */
const NAME_LENGTHS: Record<string, number> = { npx: 2, uvx: 2, pipx: 3 };

/** The words of each simple command in a line of shell, without quotes or leading assignments. */
export function commandsIn(line: string): string[][] {
  const commands: string[][] = [];
  const visit = (node: SyntaxNode): void => {
    if (node.type === "Command" && node.name) commands.push(wordsOf(node));
    forEachChild(node, visit);
  };
  visit(parse(line));
  return commands;
}

export function wordsOf({ name, args }: Command): string[] {
  return [name?.value ?? "", ...args.map((word) => (word.type === "Word" ? word.value : word.text))];
}

/** `ruff`, `npx eslint`, `pipx run ruff`. */
export function nameOf(commands: string[][]): string {
  const words = commands.find(([first]) => first !== "cd") ?? ["sh"];
  const named = words.filter((word) => !word.startsWith("-"));
  return named.slice(0, NAME_LENGTHS[basename(words[0] ?? "")] ?? 1).join(" ");
}

/** Whether a command runs a tool, by any path or launcher: `.venv/bin/ruff`, `npx eslint@9`, `go vet`. */
export function mentions(commands: string[][], tool: string): boolean {
  const bare = (word: string): string => basename(word).replace(/(@|==).*$/, "");
  return commands.some((words) => tool.split(" ").every((part) => words.map(bare).includes(part)));
}
