import { oneLine, placeOf, truncate, type Finding } from "@jig/core/internal";

/** `file:line CODE message`, on one line of bounded length. */
export function describePlace(finding: Finding): string {
  return `${placeOf(finding)} ${describeFault(finding)}`.trim();
}

export function describeFault({ code, message }: Finding): string {
  return truncate(oneLine(`${code} ${message}`), 110);
}

/** Findings to show: errors before warnings, and one of each rule before a second of any. */
export function sample<F extends Finding>(findings: F[], most: number): F[] {
  const errors = findings.filter(({ severity }) => severity === "error");
  const pool = errors.length > 0 ? errors : findings;
  const firsts = new Map<string, F>();
  for (const finding of pool) if (firsts.size < most && !firsts.has(finding.code)) firsts.set(finding.code, finding);
  const chosen = new Set([...new Set([...firsts.values(), ...pool.slice(0, most)])].slice(0, most));
  return pool.filter((finding) => chosen.has(finding));
}
