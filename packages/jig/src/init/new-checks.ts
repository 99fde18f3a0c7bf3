// The settings that turn on checks which older settings leave off. `jig init` and `jig doctor` both go by these.
import { isMapping, parseSettings, type Settings } from "@jig/core/internal";
import { TOOLS } from "@jig/workflow/internal";

export const GATE_TOOLS = `gate:
  # The tools that \`jig gate\`, \`jig check\` and CI run.
  tools: [${TOOLS.map(({ name }) => name).join(", ")}]
`;

export interface NewCheck {
  section: string;
  key: string;
  /** What a new settings file gets. */
  wanted: unknown;
  /** What the project has. Undefined where it sets nothing. */
  actual: unknown;
}

/** The tools' own sections of a new settings file. */
export async function toolSections(root: string): Promise<string> {
  return (await Promise.all(TOOLS.map(async (tool) => (await tool.initialSettings?.(root)) ?? ""))).join("");
}

export async function compareWithNewChecks(root: string, settings: Settings): Promise<NewCheck[]> {
  const initial = await parseSettings(GATE_TOOLS + (await toolSections(root)));
  const own = new Map<string, unknown>(Object.entries(settings));
  return Object.entries(initial).flatMap(([section, keys]) => {
    const set = own.get(section);
    return Object.entries(keys as object).map(([key, wanted]: [string, unknown]) => ({
      section,
      key,
      wanted,
      actual: isMapping(set) ? set[key] : undefined,
    }));
  });
}

/** A value as it is typed in the settings file. */
export function asYaml(value: unknown): string {
  return Array.isArray(value) ? `[${value.join(", ")}]` : String(value);
}
