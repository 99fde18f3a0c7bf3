import { detectLinters } from "@jig/code-health/internal";
import { SETTINGS_FILE, toUngraded } from "@jig/core/internal";
import { meansManyProjects } from "../../folder.ts";
import type { Planner } from "../file.ts";

const GATE = `# jig's settings. An unknown key is refused, with the nearest known one.
gate:
  # Refuse evidence that has no hashes, or that leaves a changed file out.
  strict: true
  # The reviews that every slice needs. These two take a model or a person; [] leaves only those that a slice asks for.
  passes: [compliance, craft]
`;

const ALL_PROJECTS = `code_health:
  # This repository holds several projects. Each is checked with its own linter.
  all: true
`;

export const settings: Planner = async ({ root }) => {
  const hasMany = await detectLinters(root).then(
    () => false,
    (error: unknown) => meansManyProjects(toUngraded(error)),
  );
  return [{ path: SETTINGS_FILE, content: GATE + (hasMany ? ALL_PROJECTS : "") }];
};
