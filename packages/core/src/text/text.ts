// eslint-disable-next-line no-control-regex -- finding them is the point
const ANSI_SEQUENCE = /\u001b\[[0-?]*[ -/]*[@-~]/g;
// eslint-disable-next-line no-control-regex -- finding them is the point
const CONTROL = /[\u0000-\u0008\u000b-\u001f\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g;

/** Text that cannot steer a terminal: colours are dropped and other control characters replaced. Lines and tabs stay. */
export function printable(text: string): string {
  return text.replace(ANSI_SEQUENCE, "").replaceAll("\r\n", "\n").replace(CONTROL, "\ufffd");
}

/** Printable text on one line, so that it cannot pose as a line of our own. */
export function oneLine(text: string): string {
  return printable(text)
    .split(/[\n\u2028\u2029]/)
    .map((line) => line.trim())
    .filter(Boolean)
    .join(" ");
}

/** Cuts text to at most `bytes` of UTF-8, ending with `…` where it was cut. */
export function truncate(text: string, bytes: number): string {
  if (Buffer.byteLength(text) <= bytes) return text;
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(Math.max(0, bytes - 3)));
  return `${text.slice(0, read)}…`;
}

/** `1 file`, `2 files`. */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** The first few, and how many were left out. */
export function listSome(items: readonly string[], most = 5): string {
  return items.slice(0, most).join(", ") + (items.length > most ? ` and ${items.length - most} more` : "");
}

/** Orders text the same way in every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** The distinct values with their counts, commonest first and then by name. */
export function tally(values: Iterable<string>): [value: string, count: number][] {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort(([a, countA], [b, countB]) => countB - countA || compareText(a, b));
}

/** A word as it must be typed in a POSIX shell, for commands that we suggest. */
export function shellQuote(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
