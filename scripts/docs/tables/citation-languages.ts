import { LANGUAGES } from "@jig/syntax/internal";
import { table } from "../markdown.ts";

export function generate(): string {
  const rows = LANGUAGES.map(({ name, grammars, interpreter }) => {
    const extensions = Object.keys(grammars).map((extension) => `\`${extension}\``);
    return [
      name,
      [...extensions, ...(interpreter ? [`scripts whose \`#!\` line names \`${interpreter}\``] : [])].join(", "),
    ];
  });
  return table(["Language", "Files"], rows);
}
