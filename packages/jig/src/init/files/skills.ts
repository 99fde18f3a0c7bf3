import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { installRoot, isFile, misuse, suggest, toPosix } from "@jig/core/internal";
import type { Planner } from "../file.ts";

const SKILL_FOLDERS = new Map([
  ["claude", ".claude/skills"],
  ["codex", ".agents/skills"],
  ["copilot", ".github/skills"],
]);

export const skills: Planner = ({ hosts }) => {
  const ours = join(installRoot(), "skills");
  const files = readdirSync(ours, { recursive: true, encoding: "utf8" }).filter((file) => isFile(join(ours, file)));
  return [...new Set(hosts)].flatMap((host) => {
    const folder = SKILL_FOLDERS.get(host);
    if (folder === undefined) throw misuse(`unknown host "${host}"`, suggest(host, [...SKILL_FOLDERS.keys()]));
    return files
      .sort()
      .map((file) => ({ path: `${folder}/${toPosix(file)}`, content: readFileSync(join(ours, file)) }));
  });
};
