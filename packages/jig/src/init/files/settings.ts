import { join } from "node:path";
import { isFile, oneLine, parseSettings, readText, SETTINGS_FILE, toUngraded } from "@jig/core/internal";
import type { Planner } from "../file.ts";
import { asYaml, compareWithNewChecks, GATE_TOOLS, toolSections } from "../new-checks.ts";

const GATE = `# jig's settings. An unknown key is refused, with the nearest known one.
${GATE_TOOLS}  # Refuse evidence that has no hashes, or that leaves a changed file out.
  strict: true
  # The reviews that every slice needs. These two take a model or a person; [] leaves only those that a slice asks for.
  passes: [compliance, craft]
`;

export const settings: Planner = async ({ root }) => {
  const noteIfKept = isFile(join(root, SETTINGS_FILE)) ? await linesToAdd(root).catch(describeFault) : undefined;
  return [{ path: SETTINGS_FILE, content: GATE + (await toolSections(root)), noteIfKept }];
};

/** A key that the file sets is the user's choice, whatever its value. */
async function linesToAdd(root: string): Promise<string | undefined> {
  const own = await parseSettings(readText(join(root, SETTINGS_FILE), SETTINGS_FILE));
  const missing = (await compareWithNewChecks(root, own)).filter(({ actual }) => actual === undefined);
  if (missing.length === 0) return undefined;
  const lines = missing.flatMap(({ section, key, wanted }, index) => [
    ...(missing[index - 1]?.section === section ? [] : [`${section}:`]),
    `  ${key}: ${asYaml(wanted)}`,
  ]);
  const where = missing.some(({ section }) => section in own) ? ", inside each section that it has already" : "";
  return `To turn the new checks on, add these lines to ${SETTINGS_FILE}${where}:\n\n${lines.join("\n")}\n`;
}

function describeFault(error: unknown): string {
  const { cause, advice } = toUngraded(error);
  return oneLine(`${cause}. ${advice} Then run this again, to see which settings it lacks.`);
}
