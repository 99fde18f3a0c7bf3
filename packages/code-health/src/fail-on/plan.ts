import { planProbes, type Errand } from "../advise.ts";
import type { Request } from "../options.ts";
import { below } from "../projects/scope.ts";
import { selectAny, type Project } from "../projects/select.ts";
import type { Tree } from "../projects/tree.ts";
import { ECOSYSTEMS } from "../ecosystems/index.ts";
import { OVERRIDE_FILE } from "../override/read.ts";

/** The probes that `fail_on` names. They run under a `.jig/lint-command` too, on the projects that it answers for. */
export async function planBlocking(tree: Tree, projects: Project[], { failOn }: Request): Promise<Errand[]> {
  if (!ECOSYSTEMS.some(({ probes }) => probes.some(({ name }) => failOn.includes(name)))) return [];
  const served = [...projects, ...(await underOverrides(tree, projects))];
  return planProbes(tree, served).filter(({ probe }) => failOn.includes(probe.name));
}

async function underOverrides(tree: Tree, projects: Project[]): Promise<Project[]> {
  const folders = projects.filter(({ ecosystem }) => ecosystem === undefined).map(({ path }) => path);
  if (folders.length === 0) return [];
  const inner = tree.files.filter((file) => file.endsWith(`/${OVERRIDE_FILE}`));
  const overridden = [...folders, ...inner.map((file) => file.slice(0, -OVERRIDE_FILE.length - 1))];
  const lintCommands = new Map(overridden.map((folder) => [folder, ""]));
  const detected = await selectAny({ ...tree, lintCommands }, { all: true });
  return detected.projects.filter(({ path }) => folders.some((folder) => folder === path || below(folder, path)));
}
