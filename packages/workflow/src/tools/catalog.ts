import { CannotGrade, SETTINGS_FILE, suggest, type ReviewedTool, type Settings, type Tool } from "@jig/core/internal";
import * as listed from "./list.ts";

/** Every tool. The gate, `review`, each `jig` command and the manual's tables loop over this. */
export const TOOLS: readonly Tool[] = Object.values(listed).sort((a, b) => a.order - b.order);

/** Those that have a review pass. */
export const REVIEWED_TOOLS = TOOLS.filter((tool): tool is ReviewedTool => tool.pass !== undefined);

export function findTool(pass: string): ReviewedTool | undefined {
  return REVIEWED_TOOLS.find(({ name }) => name === pass);
}

/** The tools that `gate.tools` names. Without it, all but those that a project has to ask for. */
export function chosenTools({ gate }: Settings): Tool[] {
  const names = TOOLS.map(({ name }) => name);
  const unknown = gate?.tools?.find((name) => !names.includes(name));
  if (unknown !== undefined) {
    throw new CannotGrade(
      "BAD_SETTINGS",
      `${SETTINGS_FILE}: gate.tools names an unknown tool "${unknown}"`,
      suggest(unknown, names),
      SETTINGS_FILE,
    );
  }
  return TOOLS.filter(({ name, isOptIn }) => gate?.tools?.includes(name) ?? !isOptIn);
}
