import { citations } from "../../../packages/wiki-check/src/checks/citations.ts";
import { table } from "../markdown.ts";

export function generate(): string {
  const rows = Object.entries(citations.codes).map(([code, meaning]) => [`\`${code}\``, meaning]);
  return table(["Code", "Meaning"], rows);
}
