import type { Tool } from "@jig/core/internal";
import * as listed from "./list.ts";

/** Every tool. The gate, `review`, each `jig` command and the manual's tables loop over this. */
export const TOOLS: readonly Tool[] = Object.values(listed).sort((a, b) => a.order - b.order);

export function findTool(name: string): Tool | undefined {
  return TOOLS.find((tool) => tool.name === name);
}
