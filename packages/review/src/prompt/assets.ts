import { assetPath, readText } from "@jig/core/internal";
import type { Pass } from "../passes/pass.ts";

/** Our own words to a reviewer, from assets/prompts. */
export function promptText(name: "reviewer" | "envelope" | "open-blockers" | "second-look"): string {
  return readText(assetPath("review", "prompts", `${name}.md`)).trim();
}

export function builtInRubric({ name, tool }: Pass): string {
  return readText(tool?.pass.rubric() ?? assetPath("review", "rubrics", `${name}.md`)).trim();
}
