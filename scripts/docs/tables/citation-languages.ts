import { LANGUAGES } from "../../../packages/wiki-check/src/citations/languages/index.ts";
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
