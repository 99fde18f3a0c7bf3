import { maskPrivateKeys } from "./private-keys.ts";
import { tokensIn } from "./tokens.ts";

export const MASK = "[secret withheld]";

/** Masks all that has the form of a credential, placeholders too. Every line keeps its number. */
export function maskSecrets(given: string): string {
  const text = maskPrivateKeys(given, MASK);
  let [masked, end] = ["", 0];
  for (const { start, value } of tokensIn(text, "text")) {
    masked += text.slice(end, start) + MASK;
    end = start + value.length;
  }
  return masked + text.slice(end);
}
