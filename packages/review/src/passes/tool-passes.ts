import type { ReviewedTool } from "@jig/core/internal";
import type { Pass } from "./pass.ts";

/** What a tool's pass shows the reviewer, where that is not the subject's files. */
const MATERIAL: Record<string, Pass["material"]> = {
  wiki: async (scene, changed) => (await import("./wiki/material.ts")).wikiMaterial(scene, changed),
};

export function passOf(tool: ReviewedTool): Pass {
  return { name: tool.name, question: tool.pass.question, tool, material: MATERIAL[tool.name] };
}
