import { join, posix } from "node:path";
import { pathAtBase, pathsOf, textOf, type ChangedFile, type ScratchCopy } from "@jig/core/internal";
import { ECOSYSTEMS } from "../ecosystems/index.ts";
import { peek } from "../projects/peek.ts";
import { below } from "../projects/scope.ts";
import type { SettingsFile } from "../table.ts";
import type { Difference } from "./difference.ts";

const FOR_EVERY_ECOSYSTEM: SettingsFile[] = [
  { name: /(^|\/)\.jig\/lint-command$/, tool: "lint-command" },
  { name: /(^|\/)\.jig\/config\.yaml$/, tool: "jig" },
  { name: /(^|\/)\.jscpd\.json$/, tool: "jscpd", hasDefaults: true, probe: "duplication" },
];

/** The changes to lint settings that bear on the folder `target`: those in it, below it, and above it. */
export async function changedSettings({ top, change, files }: Difference, target: string): Promise<ChangedFile[]> {
  const candidates = files.filter((file) => pathsOf(file).some((path) => kindOf(path) && bearsOn(path, target)));
  const before = await change.readAtBase(candidates.map(pathAtBase));
  return candidates.filter((file) => {
    const section = kindOf(file.path)?.section;
    return !section || section(textOf(before.get(pathAtBase(file)))) !== section(peek(join(top, file.path)));
  });
}

/**
 * Puts today's settings into a copy of the base, with the changed files that they name, such as a shared list of rules.
 * Gives their paths.
 */
export async function overlaySettings(
  { top, files }: Difference,
  settings: ChangedFile[],
  copy: ScratchCopy,
): Promise<string[]> {
  const text = settings.map(({ path }) => peek(join(top, path))).join("\n");
  const named = files.filter(({ kind, path }) => kind === "added" && text.includes(posix.basename(path)));
  const paths = [...new Set([...settings, ...named].flatMap(pathsOf))];
  await copy.mirror(paths, { followLinks: true });
  return paths;
}

export function isSettingsFile(path: string): boolean {
  return kindOf(path) !== undefined;
}

export function kindOf(path: string): SettingsFile | undefined {
  return (
    FOR_EVERY_ECOSYSTEM.find(({ name }) => name.test(path)) ??
    ECOSYSTEMS.flatMap(({ settings }) => settings).find(({ name }) => name.test(posix.basename(path)))
  );
}

function bearsOn(path: string, target: string): boolean {
  const folder = posix.dirname(path.replace(/(^|\/)\.jig\//, "$1"));
  return folder === "." || below(target, path) !== undefined || below(folder, target) !== undefined;
}
