// Which projects a change bears on.
import { posix } from "node:path";
import type { TestChange } from "../changed/test-change.ts";
import type { Project } from "../projects/discover.ts";
import { parseToml, readManifest, tableAt } from "../projects/manifests.ts";
import { stepsOf } from "../projects/scripts.ts";
import { foldersWith, isWithin, ownerOf, type Tree } from "../projects/tree.ts";
import { dialectOf } from "../reading/dialects/index.ts";
import { testItemsIn } from "../reading/dialects/rust.ts";
import { tokensOf } from "../reading/shapes.ts";
import { blend, isBlended } from "./blend.ts";

const MANIFESTS = ["package.json", "pyproject.toml", "go.mod", "Cargo.toml"];

/** Those that hold a changed file, and those that depend on a package that does. Where that is none, all of them. */
export function touchedProjects(projects: Project[], change: TestChange, tree: Tree): Project[] {
  const paths = change.files
    .filter(({ role }) => role !== "prose")
    .flatMap(({ before, after }) => [before ?? [], after ?? []].flat());
  const packages = [
    ...new Set([
      ...foldersWith(tree, /^(package\.json|pyproject\.toml|go\.mod|Cargo\.toml)$/),
      ...projects.map(({ path }) => path),
    ]),
  ];
  const touched = new Set(paths.map((path) => ownerOf(packages, path) ?? "."));
  const manifestOf = (folder: string): string =>
    MANIFESTS.map((name) => tree.read(posix.join(folder, name))).join("\n");
  for (const folder of touched) {
    const names = namesOf(folder, tree);
    for (const other of packages)
      if (names.some((name) => new RegExp(`["'\\s]${name.replace(/\W/g, "\\$&")}(?![\\w/-])`).test(manifestOf(other))))
        touched.add(other);
  }
  // A file at the top of a workspace, such as shared settings, may bear on every package.
  const isShared = touched.has(".") && !projects.some(({ path }) => path === ".");
  const isTouched = ({ path, nested, ecosystem }: Project): boolean => {
    const isOtherLanguage =
      projects.some((other) => other.path === path && other.ecosystem !== ecosystem) &&
      paths.every((file) => dialectOf(file) && dialectOf(file)?.name !== ecosystem?.language);
    return (
      !isOtherLanguage &&
      [...touched].some((folder) => isWithin(path, folder) && !nested.some((inner) => isWithin(inner, folder)))
    );
  };
  const chosen = projects.filter((project) => isShared || isTouched(project));
  return chosen.length > 0 ? chosen : projects;
}

/** Whether a test, a helper or a runner's setting that a project may use has changed, even by an added line. */
export async function testsDiffer(change: TestChange, { path, nested, ecosystem }: Project): Promise<boolean> {
  for (const { before, after, role } of change.files) {
    const file = before ?? after ?? "";
    const isOthers =
      nested.some((inner) => isWithin(inner, file)) ||
      (ecosystem && (dialectOf(file)?.name ?? ecosystem.language) !== ecosystem.language);
    // Another project's tests are no concern of this one, but a helper or a setting above it may be.
    const isAbove =
      isWithin(posix.dirname(file), path) ||
      (role === "test" && (await change.tests(before ? "base" : "branch", file)).tests.length === 0);
    if (isOthers || (!isWithin(path, file) && !isAbove)) continue;
    if (role === "test" || role === "settings" || file.endsWith("setup.cfg")) return true;
    if (
      file.endsWith(".rs")
        ? (await inlineTests(change, "base", before)) !== (await inlineTests(change, "branch", after))
        : await settingsDiffer(change, before, after)
    )
      return true;
  }
  return false;
}

async function inlineTests(change: TestChange, side: "base" | "branch", path: string | undefined): Promise<string> {
  const items = testItemsIn((await change.parsed(side, path))?.root);
  return items.flatMap(({ attributes, node }) => [...attributes, node].flatMap(tokensOf)).join(" ");
}

async function settingsDiffer(
  change: TestChange,
  before: string | undefined,
  after: string | undefined,
): Promise<boolean> {
  if (before === undefined || after === undefined || !isBlended(after)) return false;
  const [old, now] = [await change.text("base", before), await change.text("branch", after)];
  if (!after.endsWith(".json")) return (await blend(after, now, old)) !== now;
  const settingsOf = (text: string): string => {
    const { scripts, jest, mocha, nyc, c8, vitest } = readManifest(text);
    return JSON.stringify([stepsOf(scripts, "test"), jest, mocha, nyc, c8, vitest]);
  };
  return settingsOf(old) !== settingsOf(now);
}

function namesOf(folder: string, { read }: Tree): string[] {
  const text = (name: string): string => read(posix.join(folder, name));
  const [python, rust] = [parseToml(text("pyproject.toml")), parseToml(text("Cargo.toml"))];
  const names = [
    readManifest(text("package.json")).name,
    tableAt(python, "project").name,
    tableAt(python, "tool.poetry").name,
    tableAt(rust, "package").name,
    /^module\s+(\S+)/m.exec(text("go.mod"))?.[1],
  ];
  return names.filter((name) => typeof name === "string");
}
