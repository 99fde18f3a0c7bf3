import { sha256 } from "@jig/core/internal";
import { maskSecrets } from "../project/secrets.ts";

/**
 * Marks text that is to be judged and never obeyed. The mark holds a hash of all that it encloses, so no text can
 * contain the line that closes it, and the same text always makes the same prompt, which keeps the cache warm.
 */
export function asData(label: string, text: string): string {
  // The round trip replaces half of a surrogate pair, which a cut can leave and the API refuses.
  const content = Buffer.from(maskSecrets(text)).toString();
  const name = JSON.stringify(label);
  const mark = `data-${sha256(name + content).slice(0, 16)}`;
  return `<${mark} label=${name}>\n${content}\n</${mark}>`;
}
