import { forEachChild, parse, type Command, type ParsedScript, type Statement, type SyntaxNode } from "unbash";

/** A piece of shell text and its tree. */
export interface Parsed {
  text: string;
  script: ParsedScript;
  /** Every node of the tree, those inside substitutions too. */
  nodes: SyntaxNode[];
  error: string | undefined;
}

export function parseShell(text: string): Parsed {
  const script = parse(text);
  const nodes = nodesOf(script);
  const errors = nodes.flatMap((node) => (node.type === "Script" ? (node.errors ?? []) : []));
  return { text, script, nodes, error: errors[0]?.message };
}

/** A node and all below it, in source order. */
export function nodesOf(root: SyntaxNode): SyntaxNode[] {
  const nodes: SyntaxNode[] = [];
  const visit = (node: SyntaxNode): void => {
    nodes.push(node);
    forEachChild(node, visit);
  };
  visit(root);
  return nodes;
}

/** The simple command that a node consists of, if that is all it is. */
export function simpleCommand(node: SyntaxNode | undefined): Command | undefined {
  if (node?.type === "Statement") return node.background ? undefined : simpleCommand(node.command);
  return node?.type === "Command" ? node : undefined;
}

/** A line that is one simple command, perhaps after `!` or `time`. */
export function soleCommand({ commands }: ParsedScript): { command: Command; isNegated: boolean } | undefined {
  const [statement, ...others] = commands;
  if (statement === undefined || statement.background || others.length > 0) return undefined;
  const node = statement.command;
  if (node.type === "Command") return { command: node, isNegated: false };
  const command = node.type === "Pipeline" && node.commands.length === 1 ? simpleCommand(node.commands[0]) : undefined;
  return command && { command, isNegated: isNegated(node) };
}

export function isNegated(node: Statement["command"]): boolean {
  return node.type === "Pipeline" && node.prefixes.filter(({ type }) => type === "Negation").length % 2 === 1;
}

/** `true`, `:`, `exit 0`, `echo …` and `printf …`, alone, chained or in a group: all that they add is success. */
export function isFiller(node: SyntaxNode): boolean {
  switch (node.type) {
    case "Statement":
      return isFiller(node.command);
    case "AndOr":
      return node.commands.every(isFiller);
    case "Subshell":
    case "BraceGroup":
      return node.body.commands.every(isFiller);
    case "Command": {
      const name = node.name?.value.replace(/^(\/usr)?\/bin\//, "") ?? "";
      return name === "exit" ? node.args[0]?.text === "0" : ["true", ":", "echo", "printf"].includes(name);
    }
    default:
      return false;
  }
}

export function isAssignment(node: SyntaxNode): boolean {
  const command = simpleCommand(node);
  return command !== undefined && command.name === undefined;
}

/** The command of a line that is wrapped whole in backticks or `$(…)`, as Markdown habit has it. */
export function unwrapped(text: string): string | undefined {
  const [, inBackticks, inParentheses] = /^(?:`+([^`]+)`+|\$\(([^()]+)\))$/.exec(text) ?? [];
  return (inBackticks ?? inParentheses)?.trim();
}
