import { CODES, fileNameOf } from "../../../packages/checklint/src/codes.ts";
import { table } from "../markdown.ts";

const EXIT = { error: "1", warning: "0", ungraded: "2" };

export function generate(): string {
  const link = (code: string): string => `[${code}](../../packages/checklint/assets/${fileNameOf(code)}.md)`;
  return table(
    ["Code", "Exit", "Meaning"],
    CODES.map(({ code, kind, meaning }) => [link(code), EXIT[kind], meaning]),
  );
}
