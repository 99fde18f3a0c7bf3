// Go says which lines the tests of their own package ran, though not which test ran them.
import { join, posix } from "node:path";
import { isFile, readText } from "@jig/core/internal";
import type { Covered, Job } from "./runner.ts";

export function coverageFlags({ watched = [], folder }: Job): string[] {
  return watched.length > 0 ? [`-coverprofile=${join(folder, "profile")}`] : [];
}

export function readCoverage({ watched = [], folder, project, tree }: Job): Covered[] {
  const profile = join(folder, "profile");
  if (!isFile(profile)) return [];
  const module = moduleName(tree.read(posix.join(project.path, "go.mod")));
  const covered = new Map(
    watched.map((source) => [
      posix.join(module, posix.relative(project.path, source)),
      { source, lines: [] as number[] },
    ]),
  );
  const ranBlocks = readText(profile, "Go's coverage profile").matchAll(/^(.+):(\d+)\.\d+,(\d+)\.\d+ \d+ [1-9]/gm);
  for (const [, name = "", first, last] of ranBlocks)
    for (let line = Number(first); line <= Number(last); line++) covered.get(name)?.lines.push(line);
  return [...covered.values()].filter(({ lines }) => lines.length > 0);
}

export function moduleName(manifest: string): string {
  return /^module\s+"?([^\s"]+)/m.exec(manifest)?.[1] ?? "";
}
