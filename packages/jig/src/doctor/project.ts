import { join, posix } from "node:path";
import { findGitRoot, isDirectory, isFile, loadSettings, SETTINGS_FILE } from "@jig/core/internal";
import { findProject } from "@jig/workflow/internal";
import { item, type Examiner } from "./item.ts";

export const project: Examiner = async (folder) => {
  const { root, docsRoot } = findProject(folder);
  const specs = posix.join(docsRoot, "specs");
  const settings = await loadSettings(folder);
  return [
    item(
      "project",
      "repository",
      findGitRoot(folder),
      "Run `git init`. Without git, a review reads the whole project.",
    ),
    item("project", "settings", isFile(join(settings.root, SETTINGS_FILE)) && SETTINGS_FILE, "Run `jig init`."),
    item("project", "specs", isDirectory(join(root, specs)) && specs, "Run `jig init`."),
  ];
};
