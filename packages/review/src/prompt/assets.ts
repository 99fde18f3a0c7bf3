import { assetPath, readText } from "@jig/core/internal";

/** Our own words to a reviewer, from assets/prompts. */
export function promptText(name: "reviewer" | "envelope" | "open-blockers" | "second-look"): string {
  return readText(assetPath("review", "prompts", `${name}.md`)).trim();
}

export function builtInRubric(pass: string): string {
  return readText(assetPath("review", "rubrics", `${pass}.md`)).trim();
}
