import { loadSettings, SETTINGS_FILE } from "@jig/core/internal";
import { asYaml, compareWithNewChecks, type NewCheck } from "../init/new-checks.ts";
import type { Examiner, Item } from "./item.ts";

/** The checks that `jig init` turns on in a new settings file, and whether this project has them. */
export const checks: Examiner = async (folder) => {
  const { root, settings } = await loadSettings(folder);
  return (await compareWithNewChecks(root, settings)).map(toItem);
};

function toItem({ section, key, wanted, actual }: NewCheck): Item {
  const item = { group: "checks", name: `${section}.${key}` } as const;
  const lacking = [wanted].flat().filter((value) => ![actual].flat().includes(value));
  // Which docs to include is the project's choice, so any will do.
  const isOn = section === "docs" ? Array.isArray(actual) && actual.length > 0 : lacking.length === 0;
  if (isOn) return { ...item, found: true, detail: asYaml(actual) };
  const step = Array.isArray(actual) ? `Add ${lacking.join(", ")} to it` : `Set it to ${asYaml(wanted)}`;
  const isGateDefault = item.name === "gate.tools" && actual === undefined;
  const note = isGateDefault ? " `jig gate` runs these already; `jig ci` and `workflow transition` then do too." : "";
  return { ...item, found: false, detail: `${step} in ${SETTINGS_FILE}.${note}` };
}
