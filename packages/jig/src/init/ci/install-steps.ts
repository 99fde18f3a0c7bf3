import { join, posix } from "node:path";
import { foldersOf, isForeignFolder, isTestData, listFiles, readText, relativePath } from "@jig/core/internal";
import type { Folder, Installer, Step } from "./installer.ts";
import { go } from "./installers/go.ts";
import { node } from "./installers/node.ts";
import { python } from "./installers/python.ts";
import { rust } from "./installers/rust.ts";
import { literal } from "./literal.ts";

const INSTALLERS: readonly Installer[] = [node, python, go, rust];

/** A sample or a docs site that fails to install must not stop the gate. */
const SIDE_PROJECT = /(^|\/)(_?examples?|samples?|docs?|templates?)\//;

/** The steps that install the dependencies of each project at or below `root`, or of the workspace that holds it. */
export async function installSteps(top: string, root: string): Promise<Step[]> {
  const files = await listFiles(top);
  const own = relativePath(top, root) || ".";
  const actions = new Map<string | undefined, Step>();
  const runs: Step[] = [];
  for (const installer of INSTALLERS) {
    for (const path of foldersToInstall(installer, files, own)) {
      const installation = installer.install(openFolder(top, path, files));
      for (const action of installation.actions ?? []) if (!actions.has(action.uses)) actions.set(action.uses, action);
      if (installation.commands.length === 0) continue;
      runs.push({
        name: `Install the ${installer.language} dependencies`,
        ...(path !== own && { "working-directory": literal(path) }),
        run: installation.commands.join("\n"),
      });
    }
  }
  return [...actions.values(), ...runs];
}

function foldersToInstall({ manifest, lockFiles }: Installer, files: string[], own: string): string[] {
  const manifests = files.filter((file) => manifest.test(posix.basename(file)));
  const projects = new Set(manifests.map((file) => posix.dirname(file)));
  const isLocked = (folder: string): boolean => lockFiles.some((name) => files.includes(posix.join(folder, name)));
  const installedFrom = (folder: string): string => {
    const around = [".", ...foldersOf(`${folder}/`)].filter((one) => projects.has(one));
    return around.findLast(isLocked) ?? around[0] ?? folder;
  };
  const wanted = [...projects].filter((folder) => {
    const below = `${posix.relative(own, folder)}/`;
    return !below.startsWith("../") && !SIDE_PROJECT.test(below) && !isTestData(below) && !isForeignFolder(below);
  });
  return [...new Set(wanted.map(installedFrom))].sort();
}

function openFolder(top: string, path: string, all: string[]): Folder {
  const prefix = path === "." ? "" : `${path}/`;
  const files = all.filter((file) => file.startsWith(prefix)).map((file) => file.slice(prefix.length));
  const has = (file: string): boolean => files.includes(file);
  return {
    files,
    has,
    read: (file) => (has(file) ? readText(join(top, prefix, file), prefix + file) : ""),
    fromTop: (file) => literal(prefix + file),
  };
}
