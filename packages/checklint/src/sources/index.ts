import { join } from "node:path";
import { isForeignFolder, isTestData, toPosix, toUngraded } from "@jig/core/internal";
import type { FileLinter } from "../scan/file.ts";
import { result } from "../scan/result.ts";
import type { SourceKind } from "../types.ts";
import { github } from "./github.ts";
import { gitlab } from "./gitlab.ts";
import { gsd } from "./gsd.ts";
import { packageScripts } from "./package-scripts.ts";
import type { Scan, Source } from "./source.ts";

const SOURCES: Source[] = [gsd, github, gitlab, packageScripts];

export function sourceLinter(kinds: readonly SourceKind[], scan: Scan): FileLinter {
  const pathOf = (file: string): string => toPosix(join(scan.root, file));
  const sourceOf = (file: string): Source | undefined => {
    if (!/\.(md|ya?ml|json)$/.test(file) || isTestData(file) || isForeignFolder(file)) return undefined;
    return SOURCES.find(({ kind, matches }) => kinds.includes(kind) && matches(pathOf(file), scan.root));
  };
  return {
    isSource: (file) => sourceOf(file) !== undefined,
    lint(file, text) {
      try {
        return sourceOf(file)?.lint({ ...scan, file, path: pathOf(file), text }) ?? result();
      } catch (error) {
        return result({ ungraded: [{ ...toUngraded(error), file }] });
      }
    },
  };
}
