import { CODES } from "../../../packages/wiki-check/src/plain/faults/fault.ts";
import { table } from "../markdown.ts";

export function generate(): string {
  return table(
    ["Code", "Meaning"],
    Object.entries(CODES).map(([code, meaning]) => [`\`${code}\``, meaning]),
  );
}
