import { join, posix } from "node:path";
import { gitList, isFile, listSome, pathAtBase, textOf, truncate, type ChangedFile } from "@jig/core/internal";
import { maskSecrets } from "@jig/core/secrets";
import type { Difference } from "../base/difference.ts";
import { kindOf } from "../base/settings.ts";
import { ECOSYSTEMS } from "../ecosystems/index.ts";
import type { Fact } from "../fail-on/facts.ts";
import type { Request } from "../options.ts";
import { commandIn } from "../override/read.ts";
import { peek } from "../projects/peek.ts";
import { below } from "../projects/scope.ts";
import { loosenings } from "./compare.ts";
import { entriesOf, type Entry } from "./entries.ts";

/** One finding for each changed settings file. It is a fault where the edit lets more code through. */
export async function judgeSettings(difference: Difference, files: ChangedFile[], request: Request): Promise<Fact[]> {
  const { top, change } = difference;
  const atBase = await gitList(top, ["ls-tree", "-r", "-z", "--name-only", change.base.commit]);
  const facts: Fact[] = [];
  for (const file of files) {
    const { tool, probe } = kindOf(file.path) ?? kindOf(pathAtBase(file)) ?? {};
    if (request.isGate && (tool === "jig" || tool === "lint-command")) continue;
    const matters = probe === undefined || request.failOn.includes(probe);
    const ways = matters ? await waysOf(file, difference, atBase) : [];
    const isFault = ways.length > 0;
    const how = listSome(ways.map((way) => truncate(maskSecrets(way), 120)).sort(), 5);
    facts.push({
      code: "SETTINGS_CHANGED",
      message: isFault ? `Lint settings were loosened: the change ${how}.` : `Lint settings were ${file.kind}.`,
      file: file.path,
      isFault,
      ...(isFault && { fix: "Undo the edit, and fix the lint errors that it hides." }),
    });
  }
  return facts;
}

async function waysOf(file: ChangedFile, difference: Difference, atBase: string[]): Promise<string[]> {
  const { top, change, files, fates } = difference;
  const path = kindOf(file.path) ? file.path : pathAtBase(file);
  const { tool, hasDefaults } = kindOf(path) ?? {};
  const textAtBase = async (one: string): Promise<string> => textOf((await change.readAtBase([one])).get(one));
  if (tool === "lint-command") return commandEdits(await textAtBase(path), peek(join(top, path)));

  const folder = posix.dirname(path.replace(/(^|\/)\.jig\//, "$1"));
  const earlier = atBase.filter((one) => below(folder, one));
  // A project that is new, or that is gone, has no code that was held to other settings.
  const isProject = ECOSYSTEMS.some(({ manifest }) => isFile(join(top, folder, manifest)));
  const hasOldCode = earlier.some((one) => !fates.has(one) || below(folder, fates.get(one) ?? ""));
  if (!hasOldCode && (isProject || file.kind === "deleted")) return [];

  // A file can take the place of another of its tool, beside it or further up.
  const isKin = (one: string): boolean => kindOf(one)?.tool === tool && !one.includes(".jig/");
  const above = atBase.filter((one) => isKin(one) && below(posix.dirname(one), path) !== undefined);
  const beside = files.map((one) => one.path).filter((one) => isKin(one) && posix.dirname(one) === folder);
  const after = await firstSettings([path, ...beside], (one) => peek(join(top, one)));
  if (after === undefined) return ["leaves them unreadable"];
  const inherits = after.some(({ keys }) => /^extends?$/.test(keys.join()));
  const nearest = above.sort((a, b) => b.split("/").length - a.split("/").length);
  const before = await firstSettings([path, ...(inherits ? [] : nearest)], textAtBase);
  if (before === undefined || (before.length === 0 && !hasDefaults && above.every(isShared))) return [];
  return loosenings(before, after);
}

/** The entries of the first of these files that has any. Undefined where that one cannot be read. */
async function firstSettings(
  paths: string[],
  read: (path: string) => Promise<string> | string,
): Promise<Entry[] | undefined> {
  for (const path of paths) {
    const text = await read(path);
    const entries = entriesOf(path, kindOf(path)?.section?.(text) ?? text);
    if (entries?.length !== 0) return entries;
  }
  return [];
}

/** A manifest is there whether or not it holds settings. */
function isShared(path: string): boolean {
  return kindOf(path)?.section !== undefined;
}

/** Any other command may check less. Only one more after `&&` cannot. */
function commandEdits(before: string, after: string): string[] {
  const [was, is = ""] = [commandIn(before), commandIn(after)];
  const isExtended = is.startsWith(`${was} && `) && !/[;|]|&\s*$/.test(is.slice(was?.length));
  if ((was ?? "") === is || isExtended) return [];
  return [is === "" ? "drops the lint command" : `makes the lint command \`${is}\``];
}
