import { join, posix } from "node:path";
import { listFiles } from "@jig/core/internal";
import { isSettingsFile } from "../base/settings.ts";
import { ECOSYSTEMS } from "../ecosystems/index.ts";
import { OVERRIDE_FILE } from "../override/read.ts";
import { below } from "./scope.ts";

/** Tests whether a file bears on a check: source, a manifest, lint settings, or anything under a `.jig/lint-command`. */
export async function judgedFiles(root: string): Promise<(path: string) => boolean> {
  const files = await listFiles(root);
  const foldersWith = (name: string): string[] =>
    files
      .filter((file) => file === name || file.endsWith(`/${name}`))
      .map((file) => posix.join(file.slice(0, -name.length), "."));
  const reaches = [
    ...foldersWith(OVERRIDE_FILE).map((folder) => ({ folder, pattern: /./ })),
    ...ECOSYSTEMS.flatMap(({ manifest, alsoLints }) =>
      foldersWith(manifest).flatMap((folder) =>
        (alsoLints?.(join(root, folder)) ?? []).map((pattern) => ({ folder, pattern })),
      ),
    ),
  ];
  return (path) =>
    isSettingsFile(path) ||
    ECOSYSTEMS.some(({ sources, manifest }) => sources.test(path) || posix.basename(path) === manifest) ||
    reaches.some(({ folder, pattern }) => below(folder, path) !== undefined && pattern.test(path));
}
