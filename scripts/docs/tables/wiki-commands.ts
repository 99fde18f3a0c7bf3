import { COMMANDS } from "../../../packages/wiki-check/src/commands/index.ts";
import { table } from "../markdown.ts";

export function generate(): string {
  const rows = Object.entries(COMMANDS).map(([name, { takes, summary }]) => {
    const synopsis = `wiki ${name} ${takes}`.trimEnd();
    return [`\`${synopsis}\``, summary];
  });
  return table(["Command", "What it does"], rows);
}
