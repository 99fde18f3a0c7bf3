import { PASSES } from "../../../packages/workflow/src/specs/passes.ts";
import { table } from "../markdown.ts";

export function generate(): string {
  const rows = PASSES.flatMap(({ name, flag }) =>
    flag === undefined ? [] : [[`\`${flag}\``, `\`${name}\``, `\`${flag.replaceAll("_", "-")}-needed\``]],
  );
  return table(["Flag", "Pass", "Query"], rows);
}
