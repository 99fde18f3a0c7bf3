import { VERSION } from "@jig/core/internal";
import { wikiFile } from "../model/place.ts";
import { SETTINGS_NAME } from "../model/settings.ts";
import type { Check } from "./check.ts";

export const version: Check = {
  codes: { VERSION_MISMATCH: "`tool.version` is absent, or its major or minor number differs from this release's." },
  run(wiki) {
    const recorded = wiki.settings.version;
    if (series(recorded) === series(VERSION)) return { problems: [] };
    const fault = recorded === "" ? "tool.version records no release" : `tool.version is ${recorded}`;
    const message = `${fault}, and this is release ${VERSION}; run \`wiki sync\``;
    const line = wiki.settings.toml.table("tool").line("version");
    return {
      problems: [{ code: "VERSION_MISMATCH", message, file: wikiFile(wiki, SETTINGS_NAME), line, fix: "wiki sync" }],
    };
  },
};

/** `1.4` of `1.4.2`. A patch release changes no rule. */
function series(release: string): string | undefined {
  return /^v?(\d+\.\d+)(?:$|[.+-])/.exec(release.trim())?.[1];
}
