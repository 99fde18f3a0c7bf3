import type { Match } from "./secretlint.ts";

const PRIVATE_KEY = /(-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----)((?:(?!-----)[^]){1,20000})/g;
const KEY_DATA = /[A-Za-z0-9+/=]{24,}/g;
/** A full line of data, soon after the marker. Code that only names the marker has none. */
const OPENS_WITH_DATA = /^[^]{0,200}?[A-Za-z0-9+/]{60}/;

/** Each key's value is its data alone, so that it is the same however the lines are quoted or indented. */
export function privateKeysIn(text: string): Match[] {
  return [...text.matchAll(PRIVATE_KEY)].flatMap(({ 2: body = "", index: start }) => {
    const lines = body.replaceAll(/\\[rn]/g, "\n");
    const value = lines.match(KEY_DATA)?.join("") ?? "";
    return OPENS_WITH_DATA.test(lines) ? [{ kind: "private-key", start, value }] : [];
  });
}

/** Only a key's own lines go, so that code between two imitated markers cannot be hidden from a reviewer. */
export function maskPrivateKeys(text: string, mask: string): string {
  return text.replace(PRIVATE_KEY, (_all, marker: string, body: string) => marker + body.replace(KEY_DATA, mask));
}
