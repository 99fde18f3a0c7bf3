import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { sha256, withoutFrontMatter } from "@jig/core/internal";
import { rubricSkill } from "@jig/workflow/internal";
import type { Pass } from "../passes/pass.ts";
import type { Configuration } from "../project/configuration.ts";
import { maskSecrets } from "../project/secrets.ts";
import { builtInRubric } from "./assets.ts";

export interface Rubric {
  text: string;
  /** Its name and a hash of its text, for the evidence. */
  key: string;
  notice?: string;
}

const SKILL_FOLDERS = [".claude/skills", ".agents/skills", ".github/skills", ".codex/skills"];

/** The skill that scaffold.json names for a pass, else the one that the caller picked, else our own rubric. */
export async function loadRubric(pass: Pass, { scaffold, read }: Configuration, picked?: string): Promise<Rubric> {
  const configured = rubricSkill(scaffold, pass.name);
  const skill = configured ?? picked;
  if (skill === undefined) return named("built-in", builtInRubric(pass));
  for (const path of placesOf(skill, scaffold.root).filter(isMarkdown)) {
    const text = withoutFrontMatter((await read(path)) ?? "").trim();
    if (text) return named(skill, maskSecrets(text));
  }
  const notice = `${configured ? "scaffold.json" : "--richer-skill"} names the rubric "${skill}", which was not found, so the built-in one was used.`;
  return { ...named("built-in", builtInRubric(pass)), notice };
}

function placesOf(skill: string, root: string): string[] {
  const path = resolve(root, skill);
  const folders = /[/\\]/.test(skill)
    ? []
    : [root, homedir()].flatMap((base) => SKILL_FOLDERS.map((folder) => join(base, folder)));
  return [...folders.map((folder) => join(folder, skill, "SKILL.md")), path, join(path, "SKILL.md")];
}

/** Also behind a link, so that scaffold.json cannot put a key file into a prompt. */
function isMarkdown(path: string): boolean {
  return [path, existsSync(path) ? realpathSync(path) : path].every((name) => /\.md$/i.test(name));
}

function named(name: string, text: string): Rubric {
  return { text, key: `${name}@${sha256(text).slice(0, 12)}` };
}
