import { describeFinding, misuse, oneLine, printable, type Finding } from "@jig/core/internal";
import type { SliceQuery } from "../specs/select.ts";

export function atMost(count: number, command: string, positionals: string[]): void {
  if (positionals.length <= count) return;
  throw misuse(`unexpected argument "${positionals[count]}"`, `See \`workflow ${command} --help\`.`);
}

/** `[<spec> <slice>]`, either of which may stand alone: a slice by its id. */
export function sliceQuery(command: string, positionals: string[]): SliceQuery {
  atMost(2, command, positionals);
  const [spec, slice] = positionals;
  return { spec, slice };
}

export function findingLines(findings: readonly Finding[]): string[] {
  return findings.flatMap((finding) => {
    // A failed CHECK ends with its command's own output, which is laid out in lines.
    const [message = "", ...output] =
      finding.code === "CHECK_FAILED" ? printable(finding.message).split(/[\n\u2028\u2029]/) : [finding.message];
    return [
      describeFinding({ ...finding, message }),
      ...output.map((line) => `  | ${line}`.trimEnd()),
      ...(finding.fix ? [`  fix: ${oneLine(finding.fix)}`] : []),
    ];
  });
}

export function nextLine(step: string | undefined): string[] {
  return step === undefined ? [] : [oneLine(`next: ${step}`)];
}
