import { misuse } from "@jig/core/internal";

/** A user's text for a workflow. GitHub evaluates an expression even inside a quoted string. */
export function literal(text: string): string {
  if (text.includes("${{")) throw misuse(`"${text}" would be read as a GitHub expression`, "Use a name without ${{.");
  return text;
}
