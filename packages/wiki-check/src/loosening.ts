// Under `jig gate`, a branch may not loosen the wiki's own settings.
import { join } from "node:path";
import { textOf, withTemporaryFolder, writeAtomic, type Change, type Finding } from "@jig/core/internal";
import { CHECKS } from "./checks/index.ts";
import { wikiFile, type Place } from "./model/place.ts";
import { readSettings, SETTINGS_NAME, type WikiSettings } from "./model/settings.ts";
import { Stoppage } from "./model/stoppage.ts";

export async function findLoosenings(place: Place, change: Change): Promise<Finding[]> {
  const file = wikiFile(place, SETTINGS_NAME);
  if (!(await change.files()).some(({ path, kind }) => path === file && kind === "modified")) return [];
  const text = textOf((await change.readAtBase([file])).get(file));
  const ways = await withTemporaryFolder((folder) => {
    writeAtomic(join(folder, SETTINGS_NAME), text);
    return compare({ root: folder, folder }, place);
  });
  return ways.map((way) => ({
    code: "SETTINGS_LOOSENED",
    severity: "error",
    message: `This branch ${way}.`,
    file,
    fix: "Put the setting back.",
  }));
}

/** Settings that cannot be read are for the check to report, and mending them loosens nothing. */
function compare(base: Place, own: Place): string[] {
  try {
    return waysOf(readSettings(base), readSettings(own));
  } catch (error) {
    if (error instanceof Stoppage) return [];
    throw error;
  }
}

function waysOf(base: WikiSettings, own: WikiSettings): string[] {
  const levelIn = ({ levels }: WikiSettings, code: string): string =>
    levels.get(code) ?? defaultLevel(code, base.audit.required);
  const rankIn = (settings: WikiSettings, code: string): number =>
    ["off", "warning", "error"].indexOf(levelIn(settings, code));
  const codes = new Set([...base.levels.keys(), ...own.levels.keys()]);
  const lowered = [...codes].filter((code) => rankIn(own, code) < rankIn(base, code));
  return [
    ...(base.audit.required && !own.audit.required ? ["turns off audit.required"] : []),
    ...lowered.map((code) => `sets the check ${code} to ${levelIn(own, code)}`),
  ];
}

/** The meaning of a code that only warns opens by saying so. */
function defaultLevel(code: string, isRequired: boolean): string {
  const meaning = CHECKS.map(({ codes }) => codes[code]).find(Boolean) ?? "";
  return meaning.startsWith(isRequired ? "A warning:" : "A warning") ? "warning" : "error";
}
