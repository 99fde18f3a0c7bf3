import { misuse, VERSION } from "@jig/core/internal";
import { requireWiki, wikiFile } from "../model/place.ts";
import { readSettings, SETTINGS_NAME } from "../model/settings.ts";
import { editToml } from "../model/toml-edit.ts";
import { copySkill } from "../skill.ts";
import { parseCommand, type WikiCommand } from "./command.ts";
import { done } from "./outcome.ts";

const FLAGS = { "skill-dir": { type: "string" }, "no-skill": { type: "boolean" } } as const;

export const command: WikiCommand = {
  help: `It changes no other line of wiki.toml, and leaves a file of the skill that you have edited as it is.

  --skill-dir DIR  the project's skills folder (default: .agents/skills if it exists, else .claude/skills)
  --no-skill       only record the release

Examples:
  wiki sync
  wiki sync --skill-dir .github/skills`,

  run(args) {
    const { flags, format, place } = parseCommand("sync", args, FLAGS, 0);
    if (flags["no-skill"] && flags["skill-dir"] !== undefined) {
      throw misuse("--no-skill contradicts --skill-dir", "Give one of them.");
    }
    requireWiki(place);
    // For its stoppages, before anything is written.
    readSettings(place);
    const copy = flags["no-skill"] ? { written: [], kept: [] } : copySkill(place.root, flags["skill-dir"]);
    editToml(place, SETTINGS_NAME, "tool", { version: VERSION });
    const lines = [
      ...copy.written.map((file) => `wrote ${file}`),
      ...copy.kept.map((file) => `kept ${file}, which differs from ours; delete it and sync again to replace it`),
      `${wikiFile(place, SETTINGS_NAME)} records release ${VERSION}`,
    ];
    return done(format, lines, {}, { version: VERSION, ...copy });
  },
};
