import { statSync } from "node:fs";
import { join, posix } from "node:path";
import { isFile, listSome, pathsOf, relativePath, textOf, type Change } from "@jig/core/internal";
import type { Plan } from "../check.ts";
import type { Request } from "../options.ts";
import { peek } from "../projects/peek.ts";
import { selectAny, type Project } from "../projects/select.ts";
import type { Tree } from "../projects/tree.ts";
import { pathsUpward } from "../projects/upward.ts";

/** The projects that the change touches. Those that have chosen no linter get none, and `notLinted` says so. */
export async function planGate(tree: Tree, request: Request, change: Change): Promise<Plan & { notLinted: string[] }> {
  const { projects, unchecked, failure } = await selectAny(tree, { all: true, ecosystem: request.ecosystem });
  const { root: top } = change.checkout.top();
  const changed = (await change.fromTop().files()).flatMap(pathsOf).map((path) => join(top, path));
  const touched = projects.filter((project) => changed.some(bearsOn(project)));
  const hadLinter = await Promise.all(touched.map((project) => askedAtBase(project, change.fromTop(), changed)));
  const unlinted = touched.filter((project, index) => !hasLinter(project) && !hadLinter[index]);
  const names = unlinted.map(({ path, ecosystem }) => `${ecosystem?.name}${path === "." ? "" : ` in ${path}`}`);
  const notLinted = [
    ...(failure ? ["no linter is set up: no recognized ecosystem, and no .jig/lint-command"] : []),
    ...(!failure && touched.length === 0 ? ["the change has no file that a linter reads"] : []),
    ...(names.length > 0 ? [`no linter is set up for ${listSome(names, 3)}`] : []),
  ];
  return {
    projects: touched.filter((project) => !unlinted.includes(project)),
    unlinted,
    empty: [],
    unchecked,
    notLinted,
  };
}

function hasLinter({ ecosystem, linter, scope }: Project): boolean {
  return ecosystem === undefined || linter !== ecosystem.defaultLinter || ecosystem.wantsDefaultLinter(scope.root);
}

/** Whether a file that the change edits or deletes asked for the default linter. `changed` are absolute. */
async function askedAtBase({ ecosystem, scope }: Project, change: Change, changed: string[]): Promise<boolean> {
  const { files = [], asks } = ecosystem?.askedIn ?? {};
  const edited = pathsUpward(scope.root, files).filter((path) => changed.includes(path));
  const texts = await change.readAtBase(edited.map((path) => relativePath(change.checkout.root, path)));
  return [...texts].some(([file, bytes]) => asks?.(file, textOf(bytes)));
}

/** Tests whether an edit to a file can change what a project's linter says. */
function bearsOn({ ecosystem, scope }: Project): (path: string) => boolean {
  if (ecosystem && scope.sources.length === 0) return () => false;
  const patterns = ecosystem && [ecosystem.sources, ...(ecosystem.alsoLints?.(scope.root) ?? [])];
  return (path) => {
    const file = relativePath(scope.root, path);
    const name = posix.basename(file);
    const isSettings = ecosystem?.settings.some((kind) => kind.name.test(name)) || name === ecosystem?.manifest;
    if (file.startsWith("../")) return isSettings && /^(\.\.\/)+[^/]+$/.test(file);
    if (!scope.owns(file)) return false;
    // A command of the project's own may read any text.
    if (patterns === undefined) return !isFile(path) || statSync(path).size === 0 || peek(path) !== "";
    return isSettings || patterns.some((pattern) => pattern.test(file));
  };
}
