import type { Rule } from "../rule.ts";
import { nodesOf, soleCommand, unwrapped, type Parsed } from "../shell/syntax.ts";

const METACHARACTERS = /[`$<>&|;(){}]/g;
const STARTS_WITH_CODE_SPAN = /^`(?!which |command -v )[^`]*`(\s|\.?$)/;
const INERT = new Set(["Command", "Assignment", "Word", "Literal", "Glob", "SingleQuoted", "DoubleQuoted"]);

export const metachar: Rule = ({ line, shell, strict }) => {
  if (unwrapped(line.text) !== undefined || STARTS_WITH_CODE_SPAN.test(line.text)) {
    const wrapping = line.text.startsWith("`") ? "backticks" : "`$(…)`";
    return [`The command is in ${wrapping}, so a shell would run its output. Write it bare.`];
  }
  if (/(?<!\\)(\\\\)*\\$/.test(line.text)) return ["The line ends with a backslash. A CHECK line cannot be continued."];
  if (shell) return [];
  if (line.error === undefined && !isBare(line)) {
    const found = list(unquoted(line)) || "shell syntax";
    return [`Not one bare command: it has ${found}. Move it into a script, or use --shell if a shell will run it.`];
  }
  const quoted = strict ? list(line.text) : "";
  return quoted === "" ? [] : [`The line has ${quoted}, which --strict refuses even in quotes. Move it into a script.`];
};

function isBare({ text, script }: Parsed): boolean {
  const command = soleCommand(script)?.command;
  if (command === undefined || text.slice(command.end).trimStart().startsWith(";")) return false;
  return nodesOf(command).every(({ type }) => INERT.has(type));
}

/** The line without the text that the shell leaves alone. */
function unquoted({ text, nodes }: Parsed): string {
  const characters = text.split("");
  for (const node of nodes) {
    const isText = node.type === "Word" ? node.parts === undefined : ["Literal", "SingleQuoted"].includes(node.type);
    if (isText) characters.fill(" ", node.pos, node.end);
  }
  return characters.join("");
}

function list(text: string): string {
  const found = [...new Set(text.match(METACHARACTERS))];
  return found.map((character) => (character === "`" ? "a backtick" : `\`${character}\``)).join(", ");
}
