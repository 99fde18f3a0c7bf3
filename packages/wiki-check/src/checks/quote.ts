import { collapseSpace } from "../markdown/words.ts";

const LONGEST = 80;

/** A page's words in a message: on one line, and cut to 80 characters. */
export function quote(text: string): string {
  const characters = [...collapseSpace(text.slice(0, LONGEST * 4))];
  return `“${characters.length > LONGEST ? `${characters.slice(0, LONGEST - 1).join("")}…` : characters.join("")}”`;
}
