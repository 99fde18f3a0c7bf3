import { join, resolve } from "node:path";
import { isDirectory, isFile, readText } from "@jig/core/internal";
import { toolName, withoutPackageManager } from "./names.ts";

/** Why a command checks nothing in this folder, where it would not say so itself. */
export function whyNoInput(words: readonly string[], cwd: string | undefined): string | undefined {
  const [program = "", ...args] = withoutPackageManager(words);
  if (cwd === undefined || !/^(tsc|vue-tsc|tsgo)$/.test(toolName(program))) return undefined;
  if (args.some((word) => /^(-b|--build)$|\.[cm]?[jt]sx?$/.test(word))) return undefined;
  const at = args.findIndex((word) => word === "-p" || word === "--project");
  const project = resolve(cwd, at < 0 ? "." : (args[at + 1] ?? "."));
  const file = isDirectory(project) ? join(project, "tsconfig.json") : project;
  const text = isFile(file) ? readText(file).replace(/^\s*\/\/.*/gm, "") : "";
  const isEmpty = (key: string): boolean => new RegExp(`"${key}"\\s*:\\s*\\[\\s*\\]`).test(text);
  const listsNone = isEmpty("files")
    ? isEmpty("include") || !text.includes('"include"')
    : isEmpty("include") && !text.includes('"files"');
  return listsNone ? "checks no file: its tsconfig only refers to others, which takes --build" : undefined;
}
