import { CHECKS } from "../../../packages/wiki-check/src/checks/index.ts";
import { table } from "../markdown.ts";

export function generate(): string {
  const rows = CHECKS.flatMap(({ codes }) => Object.entries(codes)).map(([code, meaning]) => [`\`${code}\``, meaning]);
  return table(["Code", "Meaning"], rows);
}
