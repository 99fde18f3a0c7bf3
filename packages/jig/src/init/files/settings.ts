import { SETTINGS_FILE } from "@jig/core/internal";
import { TOOLS } from "@jig/workflow/internal";
import type { Planner } from "../file.ts";

const GATE = `# jig's settings. An unknown key is refused, with the nearest known one.
gate:
  # The tools that \`jig check\` runs. CI runs test-check only where it is named here.
  tools: [${TOOLS.map(({ name }) => name).join(", ")}]
  # Refuse evidence that has no hashes, or that leaves a changed file out.
  strict: true
  # The reviews that every slice needs. These two take a model or a person; [] leaves only those that a slice asks for.
  passes: [compliance, craft]
`;

export const settings: Planner = async ({ root }) => {
  const sections = await Promise.all(TOOLS.map(async (tool) => (await tool.initialSettings?.(root)) ?? ""));
  return [{ path: SETTINGS_FILE, content: GATE + sections.join("") }];
};
