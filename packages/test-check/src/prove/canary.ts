// Proves that the tests load the copy. If they loaded the work tree, or an old build, every verdict would be about that.
import { posix } from "node:path";
import { CannotGrade } from "@jig/core/internal";
import { isTooling, roleOf } from "../changed/roles.ts";
import { readManifest } from "../projects/manifests.ts";
import { foldersWith, ownerOf } from "../projects/tree.ts";
import { dialectOf } from "../reading/dialects/index.ts";
import { idOf } from "../run/suite.ts";
import { withStatus } from "../run/verdict.ts";
import { ON_BRANCH, type Trial } from "./trial.ts";

const MOST_PACKAGES = 3;

/** Makes each source file of a changed package fail on load, and sees a test fail. Where that takes a build, the stage keeps building. */
export async function proveCopyIsLoaded(trial: Trial): Promise<string[]> {
  const { survey, tree, project } = trial;
  const { ecosystem } = project;
  const isCode = (path: string): boolean =>
    dialectOf(path)?.name === ecosystem?.language && dialectOf(path)?.poison !== undefined && !isTooling(path);
  const changed = survey.change.withRole("source").flatMap(({ after }) => (after && isCode(after) ? [after] : []));
  if (ecosystem === undefined || changed.length === 0 || withStatus(trial.branch.results, "passed").length === 0)
    return [];
  const folders = [...new Set([project.path, ...foldersWith(tree, ecosystem.manifests)])];
  const packages = [...new Set(changed.map((path) => ownerOf(folders, path) ?? "."))].slice(0, MOST_PACKAGES);
  const unloaded: string[] = [];
  for (const folder of packages) {
    const sources = tree.files.filter(
      (path) => isCode(path) && roleOf(path) === "source" && (ownerOf(folders, path) ?? ".") === folder,
    );
    if (await isNoticed(trial, sources)) continue;
    const { builds } = await trial.stage();
    const canBuild =
      !builds.has(folder) && "build" in readManifest(tree.read(posix.join(folder, "package.json"))).scripts;
    if (canBuild && builds.add(folder) && (await isNoticed(trial, sources))) continue;
    if (canBuild) builds.delete(folder);
    unloaded.push(folder);
  }
  if (unloaded.includes(project.path)) {
    const advice =
      "The tests may be loading an installed version or an old build. " +
      "Install the project in editable mode, or make its `build` script produce the files that they load.";
    throw new CannotGrade("COPY_NOT_LOADED", "the tests still pass in a copy with broken source files", advice);
  }
  for (const folder of unloaded)
    trial.omit({
      code: "COPY_NOT_LOADED",
      message: `the change to ${folder}, which the tests of ${project.path} do not load from a copy`,
    });
  return unloaded;
}

/** A few files mostly settle it, and where they do not, the whole suite is asked. */
async function isNoticed(trial: Trial, sources: string[]): Promise<boolean> {
  const edits = new Map(sources.map((path) => [path, (text: string) => text + dialectOf(path)?.poison]));
  const passed = withStatus(trial.branch.results, "passed");
  const all = [...new Set(passed.map(({ file }) => file))];
  const sample = [
    ...new Set([...trial.survey.changed.map(({ file }) => file).filter((file) => all.includes(file)), ...all]),
  ].slice(0, 1);
  for (const files of all.length > 1 ? [sample, undefined] : [undefined]) {
    const { results, output } = await trial.run(ON_BRANCH, { files, edits, areFilesKnown: true });
    const wasGreen = new Set(passed.map(idOf));
    const isCaught = (result: (typeof results)[number]): boolean =>
      result.message?.includes("jig-canary") === true || wasGreen.has(idOf(result));
    if (output.includes("jig-canary") || withStatus(results, "failed").some(isCaught)) return true;
  }
  return false;
}
