import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { installRoot, isFile, toPosix } from "@jig/core/internal";
import type { Planner } from "../file.ts";

export const skills: Planner = ({ hosts }) => {
  const ours = join(installRoot(), "skills");
  const files = readdirSync(ours, { recursive: true, encoding: "utf8" }).filter((file) => isFile(join(ours, file)));
  return [...new Set(hosts.map((host) => host.skills))].flatMap((folder) =>
    files.sort().map((file) => ({ path: `${folder}/${toPosix(file)}`, content: readFileSync(join(ours, file)) })),
  );
};
