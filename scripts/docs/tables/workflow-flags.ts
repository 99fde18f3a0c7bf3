import { PASSES } from "../../../packages/workflow/src/specs/passes.ts";
import { table } from "../markdown.ts";

export function generate(): string {
  const rows = PASSES.flatMap(({ name, flag }) => (flag === undefined ? [] : [[`\`${flag}\``, `\`${name}\``]]));
  return table(["Flag", "Pass"], rows);
}
