import { PASSES } from "../../../packages/review/src/passes/index.ts";
import { table } from "../markdown.ts";

export function generate(): string {
  const code = (text: string): string => `\`${text}\``;
  const rows = PASSES.map(({ name, aliases = [], question, tool }) => [
    [name, ...aliases].map(code).join(", "),
    question,
    tool ? code(tool.pass.command) : "",
  ]);
  return table(["Pass", "It asks", "Its tool"], rows);
}
