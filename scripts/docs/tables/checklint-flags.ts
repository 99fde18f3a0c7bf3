import { list } from "../../../packages/checklint/src/commands/names.ts";
import { NEVER_FAIL } from "../../../packages/checklint/src/commands/never-fail.ts";
import { table } from "../markdown.ts";

export function generate(): string {
  const rows = NEVER_FAIL.map(({ tools, seenIn = "", flags }) => [
    tools === undefined ? `any, such as ${list(seenIn).join(", ")}` : list(tools).join(", "),
    `\`${list(flags).join("`, `")}\``,
  ]);
  return table(["Tool", "Never-fail flags"], rows);
}
