import { WRAPPERS } from "../../../packages/checklint/src/commands/wrappers.ts";
import { table } from "../markdown.ts";

const KINDS = { system: "System", runner: "Project environment", container: "Container" };

export function generate(): string {
  const rows = Object.entries(KINDS).map(([wanted, title]) => {
    const commands = WRAPPERS.filter(({ kind }) => kind === wanted).flatMap((wrapper) => wrapper.commands);
    return [title, `\`${commands.join("`, `")}\``];
  });
  return table(["Kind", "Wrappers"], rows);
}
