import { join } from "node:path";
import { CannotGrade, compareText, isInside, suggest, toUngraded, type Ungraded } from "@jig/core/internal";
import { ECOSYSTEMS } from "../ecosystems/index.ts";
import type { HealthReport } from "../report.ts";
import type { Ecosystem, Linter } from "../table.ts";
import { ecosystemName, findRoots, type Root } from "./discover.ts";
import { below, type Scope } from "./scope.ts";
import { scopeOf, type Tree } from "./tree.ts";

export interface Project {
  /** Relative to the target, which is `.`. */
  path: string;
  scope: Scope;
  /** Absent where `.jig/lint-command` decides. */
  ecosystem?: Ecosystem;
  linter: Linter;
}

export interface Choice {
  all?: boolean;
  ecosystem?: string;
}

export interface Selection {
  projects: Project[];
  /** Those that have no source file, beside others that have. They are named, and not linted. */
  empty: Project[];
  unchecked: HealthReport["unchecked"];
  /** Why there is no project at all. */
  failure?: Ungraded;
}

/** Such a package is seldom installed with the project around it. */
const SAMPLE = /(^|\/)(_?examples?|samples?|templates?|docs?)(\/|$)/;

/** The projects that a command is about. It never guesses between two ecosystems. */
export async function selectProjects(tree: Tree, choice: Choice): Promise<Selection> {
  const wanted = choice.ecosystem === undefined ? undefined : ecosystemNamed(choice.ecosystem);
  const roots = findRoots(tree);
  const chosen = withOverlooked(tree, roots, choose(tree, roots, choice.all, wanted));
  const all = await Promise.all(chosen.map((root) => toProject(tree, root, chosen)));
  const withCode = all.filter(({ ecosystem, scope }) => ecosystem === undefined || scope.sources.length > 0);
  const projects = (withCode.length > 0 ? withCode : all).sort((a, b) => compareText(a.path, b.path));
  // The root of a workspace often holds nothing but its packages, which is not worth a line.
  const isWorkspace = ({ ecosystem, scope }: Project): boolean =>
    projects.some((other) => other.ecosystem === ecosystem && isInside(scope.root, other.scope.root));
  return {
    projects,
    empty: all.filter((project) => !projects.includes(project) && !isWorkspace(project)),
    unchecked: roots
      .filter((root) => !chosen.some((other) => covers(tree, other, root)))
      .map((root) => ({ path: root.path, ecosystem: ecosystemName(root) })),
  };
}

/** As `selectProjects`, but a folder with no project is no reason to stop: it can still hold a secret. */
export function selectAny(tree: Tree, choice: Choice): Promise<Selection> {
  return selectProjects(tree, choice).catch((error: unknown) => {
    const failure = toUngraded(error);
    if (failure.code !== "NO_ECOSYSTEM") throw error;
    return { projects: [], empty: [], unchecked: [], failure };
  });
}

function ecosystemNamed(name: string): Ecosystem {
  const found = ECOSYSTEMS.find((ecosystem) => ecosystem.name === name);
  if (found) return found;
  const names = ECOSYSTEMS.map((ecosystem) => ecosystem.name);
  throw new CannotGrade("USAGE", `unknown ecosystem "${name}"`, suggest(name, names));
}

function choose(tree: Tree, roots: Root[], all: boolean | undefined, wanted: Ecosystem | undefined): Root[] {
  if (roots.some((root) => root.path === "." && "command" in root)) return roots;
  if (wanted) {
    const own = roots.filter((root) => ecosystemName(root) === wanted.name);
    if (own.length === 0) {
      const cause = `no ${wanted.name} project in ${tree.root}`;
      throw new CannotGrade(
        "NO_SUCH_PROJECT",
        cause,
        `Such a project needs a ${wanted.manifest}. Check --ecosystem and the target.`,
      );
    }
    const top = own.filter(({ path }) => path === ".");
    return all || top.length === 0 ? own : top;
  }
  if (roots.length === 0) {
    const markers = ECOSYSTEMS.map(({ manifest }) => manifest).join(", ");
    const cause = `no recognized ecosystem in ${tree.root} (no ${markers} or *.py)`;
    throw new CannotGrade("NO_ECOSYSTEM", cause, "Put the command that lints it in .jig/lint-command.");
  }
  return all ? roots : [onlyRoot(tree, roots)];
}

/** Adds the packages that a chosen project's linter would judge by the wrong settings. */
function withOverlooked({ root }: Tree, roots: Root[], chosen: Root[]): Root[] {
  const isOverlooked = (inner: Root): boolean =>
    chosen.some(
      (outer) =>
        "ecosystem" in outer &&
        ecosystemName(inner) === outer.ecosystem.name &&
        below(outer.path, inner.path) !== undefined &&
        outer.ecosystem.overlooks?.(join(root, outer.path), join(root, inner.path)),
    );
  return [
    ...chosen,
    ...roots.filter((inner) => !chosen.includes(inner) && !SAMPLE.test(inner.path) && isOverlooked(inner)),
  ];
}

/** The one project that the target is, where no flag says which. */
function onlyRoot(tree: Tree, roots: Root[]): Root {
  const atTop = roots.filter((root) => root.path === "." && !("isLoose" in root));
  const own = atTop.filter((root) => !("isEnclosing" in root));
  // A manifest at the top speaks for the target, or else one above it. Without either, all that is below has a say.
  const declared = own.length > 0 ? own : atTop;
  const rivals = declared.length === 0 ? roots : [...declared, ...roots.filter((root) => isEvident(tree, root))];
  const names = [...new Set(rivals.map(ecosystemName))].sort();
  if (names.length > 1) {
    const advice = "Check each with --all, pick one with --ecosystem NAME, or name a command in .jig/lint-command.";
    throw new CannotGrade("MIXED_ECOSYSTEMS", `more than one ecosystem here: ${names.join(", ")}`, advice);
  }
  const top = rivals.find(({ path }) => path === ".");
  if (top) return top;
  const [first] = rivals;
  if (first && "ecosystem" in first && first.ecosystem.allowsLooseSources) return { ...first, path: "." };
  const paths = rivals.slice(0, 3).map(({ path }) => path);
  const cause = `no project at the top of the target, but ${rivals.length} below it (${paths.join(", ")})`;
  throw new CannotGrade("NESTED_PROJECTS", cause, "Check them with --all, or name one as the target.");
}

/** Whether source files at the top, or one folder down, show an ecosystem. A single helper script in a folder does not. */
function isEvident(tree: Tree, root: Root): boolean {
  if (!("ecosystem" in root) || !root.ecosystem.allowsLooseSources) return false;
  const depths = tree.files
    .filter((file) => root.ecosystem.sources.test(file) && below(root.path, file))
    .map((file) => file.split("/").length)
    .filter((depth) => depth <= 2);
  return depths.includes(1) || depths.length > (root.isLoose ? 1 : 0);
}

function covers(tree: Tree, outer: Root, inner: Root): boolean {
  if (outer === inner) return true;
  if (!("ecosystem" in outer) || ecosystemName(inner) !== outer.ecosystem.name) return false;
  if (below(outer.path, inner.path) === undefined) return false;
  return !outer.ecosystem.stopsAt?.(join(tree.root, outer.path), join(tree.root, inner.path));
}

async function toProject(tree: Tree, root: Root, chosen: Root[]): Promise<Project> {
  const { path } = root;
  if ("command" in root) {
    const { overrideLinter } = await import("../override/linter.ts");
    return { path, scope: scopeOf(tree, path, []), linter: overrideLinter(root.command) };
  }
  const { ecosystem } = root;
  const neighbours = chosen.filter((other) => "command" in other || other.ecosystem === ecosystem);
  const paths = neighbours.map((other) => other.path);
  const scope = scopeOf(tree, path, paths, ecosystem.sources);
  const linter = ecosystem.linters.find(({ isSetUp }) => isSetUp?.(scope.root)) ?? ecosystem.defaultLinter;
  return { path, scope, ecosystem, linter };
}
