import { privateKeysIn } from "./private-keys.ts";
import { tokensIn } from "./tokens.ts";

export interface Secret {
  /** Who issues it, or what it is: `github`, `private-key`. */
  kind: string;
  line: number;
  /** For telling one secret from another. It must never be printed or stored. */
  value: string;
}

/** What documentation and tests write where a token would go. */
const PLACEHOLDERS = [
  /x{8}|example|placeholder|redacted|your[-_]/i,
  /^[a-z]+\d{0,2}([-_][a-z]+\d{0,3}){2,}$/,
  /\$\{|^</,
];

/** The credentials in the text of a file, in order. Placeholders are left out. */
export function findSecrets(text: string, file: string): Secret[] {
  const tokens = tokensIn(text, file).filter(
    ({ value, isSample }) => !isSample && !PLACEHOLDERS.some((pattern) => pattern.test(value)),
  );
  let [line, counted] = [1, 0];
  return [...tokens, ...privateKeysIn(text)]
    .sort((a, b) => a.start - b.start)
    .map(({ kind, start, value }) => {
      line += text.slice(counted, start).split("\n").length - 1;
      counted = start;
      return { kind, line, value };
    });
}
