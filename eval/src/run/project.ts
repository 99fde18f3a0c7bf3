import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { CannotGrade, git, isDirectory, tryGit, withoutModelKeys } from "@jig/core/internal";
import type { Case } from "../cases/case.ts";
import type { Files } from "../cases/schema.ts";
import { PASSES } from "../passes.ts";
import { runOurs } from "./ours.ts";

/** The same commits on every machine, whatever its user's hooks, templates and signing keys. */
const GIT_ENV = {
  GIT_CONFIG_GLOBAL: "/dev/null",
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_AUTHOR_NAME: "author",
  GIT_AUTHOR_EMAIL: "author@example.com",
  GIT_AUTHOR_DATE: "2026-01-01T00:00:00Z",
  GIT_COMMITTER_NAME: "author",
  GIT_COMMITTER_EMAIL: "author@example.com",
  GIT_COMMITTER_DATE: "2026-01-01T00:00:00Z",
};

/** Makes `root` a repository with the base on `main`, and the change on the branch `work`. */
export async function buildProject({ pass, base, changed, real }: Case, root: string): Promise<void> {
  const run = (...args: string[]): Promise<string> => git(root, args, { env: GIT_ENV });
  const commit = async (files: Files, message: string): Promise<void> => {
    writeFiles(root, files);
    for (const line of PASSES[pass].upkeep ?? []) await runOurs(line, [0], { cwd: root, env: withoutModelKeys() });
    await run("add", "--all");
    await run("commit", "--quiet", "--allow-empty", "--message", message);
  };
  mkdirSync(root, { recursive: true });
  await run("init", "--quiet", "--template=", "--initial-branch=main");
  if (real) {
    const { repository, clone, commit: hash } = real;
    if (!isDirectory(clone) || (await tryGit(clone, ["cat-file", "-e", `${hash}^`])) === undefined)
      throw new CannotGrade("NO_CLONE", `${clone} has no history of ${repository}`, "Clone it there, whole.");
    // Only the commit and its parent come along, so the fix is nowhere to be found.
    await run("fetch", "--quiet", "--no-tags", "--depth=2", pathToFileURL(clone).href, hash);
    await run("switch", "--quiet", "--create", "work", hash);
    return void (await run("branch", "main", `${hash}^`));
  }
  await commit(base, "Start");
  await run("switch", "--quiet", "--create", "work");
  await commit(changed, "Work");
}

export function writeFiles(root: string, files: Files): void {
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), text);
  }
}

/** The summary of the pass's real tool, where it has one. */
export async function runTool({ pass, slice = "", reported }: Case, root: string): Promise<string | undefined> {
  const line = PASSES[pass].tool?.(slice);
  if (line === undefined) return undefined;
  const summary = await runOurs([...line, "--format", "summary"], [0, 1], { cwd: root, env: withoutModelKeys() });
  if (reported === undefined || summary.includes(reported)) return summary;
  const cause = `${line[0]} did not report "${reported}", which the case is about`;
  throw new CannotGrade("TOOL_SILENT", cause, "Install ruff and jscpd.");
}
