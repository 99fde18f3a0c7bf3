import type { Finding } from "@jig/core/internal";
import type { Problem } from "./checks/check.ts";

/** Leaves out one finding for each like it that the base has. */
export function withoutOldFindings(findings: readonly Finding[], atBase: readonly Finding[]): Finding[] {
  const old = atBase.map(nameOf);
  return findings.filter((finding) => {
    const index = old.indexOf(nameOf(finding));
    return index < 0 || !old.splice(index, 1);
  });
}

function nameOf({ code, file, message, codeHash }: Finding & Pick<Problem, "codeHash">): string {
  return JSON.stringify([code, file, codeHash, message.replace(/\blines? \d+|\.\n[^]*/g, "")]);
}
