import { toUngraded, type Provision } from "@jig/core/internal";
import { locate, wikiFile } from "./model/place.ts";
import { readSettings, SETTINGS_NAME } from "./model/settings.ts";
import { Stoppage } from "./model/stoppage.ts";

/** For `jig doctor`: whether the wiki requires audits. Settings that cannot be read are for `wiki check` to report. */
export function examineAuditSetting(root: string): Provision[] {
  const place = locate({ root });
  try {
    const found = readSettings(place).audit.required;
    const detail = found ? "true" : `Set it to true in ${wikiFile(place, SETTINGS_NAME)}.`;
    return [{ group: "checks", name: "audit.required", found, detail }];
  } catch (error) {
    if (error instanceof Stoppage || toUngraded(error).code !== "INTERNAL") return [];
    throw error;
  }
}
