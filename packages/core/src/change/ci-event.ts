import { realpathSync } from "node:fs";
import { CannotGrade, messageOf } from "../errors.ts";
import { isDirectory, isFile, isInside } from "../files/paths.ts";
import { readText } from "../files/read.ts";

/** What GitHub Actions or GitLab CI says that this run is about. */
export type CiEvent =
  /** A pull request or a merge queue. `commit` is the target as the host knows it: a fork's own copy may be old. */
  | { kind: "merge"; target?: string; commit?: string }
  /** `before` is absent for a new branch or a tag. */
  | { kind: "push"; branch?: string; before?: string; isProtected: boolean; defaultBranch?: string };

interface GitHubPayload {
  before?: string;
  ref?: string;
  merge_group?: { base_sha?: string };
  pull_request?: { title?: string; body?: string | null };
  repository?: { default_branch?: string };
}

/** The event of the CI job that checked out the repository at `top`. Undefined anywhere else. */
export function readCiEvent(top: string, env: NodeJS.ProcessEnv = process.env): CiEvent | undefined {
  return isInWorkspace(top, env) ? (readGitHubEvent(env) ?? readGitLabEvent(env)) : undefined;
}

/** The title and the body of the pull request that a CI job is for. Empty anywhere else. */
export function readCiIntent(top: string, env: NodeJS.ProcessEnv = process.env): string {
  if (!isInWorkspace(top, env)) return "";
  const { title = env.CI_MERGE_REQUEST_TITLE, body = env.CI_MERGE_REQUEST_DESCRIPTION } =
    readPayload(env.GITHUB_EVENT_PATH).pull_request ?? {};
  return [title, body].filter(Boolean).join("\n\n");
}

function isInWorkspace(top: string, env: NodeJS.ProcessEnv): boolean {
  const workspace = env.GITHUB_WORKSPACE || env.CI_PROJECT_DIR;
  return !workspace || !isDirectory(workspace) || isInside(realpathSync(workspace), realpathSync(top));
}

function readGitHubEvent(env: NodeJS.ProcessEnv): CiEvent | undefined {
  if (env.GITHUB_BASE_REF) return { kind: "merge", target: env.GITHUB_BASE_REF };
  const { merge_group, before, ref = env.GITHUB_REF, repository } = readPayload(env.GITHUB_EVENT_PATH);
  if (merge_group?.base_sha) return { kind: "merge", commit: merge_group.base_sha };
  if (before === undefined) return undefined;
  return {
    kind: "push",
    branch: /^refs\/heads\/(.+)/.exec(ref ?? "")?.[1],
    before: unlessZero(before),
    isProtected: env.GITHUB_REF_PROTECTED === "true",
    defaultBranch: repository?.default_branch,
  };
}

function readGitLabEvent(env: NodeJS.ProcessEnv): CiEvent | undefined {
  const target = env.CI_MERGE_REQUEST_TARGET_BRANCH_NAME;
  // The first is set only in a pipeline for merged results, where the second is too old.
  const commit = env.CI_MERGE_REQUEST_TARGET_BRANCH_SHA || env.CI_MERGE_REQUEST_DIFF_BASE_SHA;
  if (target || commit) return { kind: "merge", target: target || undefined, commit: commit || undefined };
  if (!env.CI_COMMIT_BEFORE_SHA) return undefined;
  return {
    kind: "push",
    branch: env.CI_COMMIT_BRANCH || undefined,
    before: unlessZero(env.CI_COMMIT_BEFORE_SHA),
    isProtected: env.CI_COMMIT_REF_PROTECTED === "true",
    defaultBranch: env.CI_DEFAULT_BRANCH || undefined,
  };
}

function readPayload(path: string | undefined): GitHubPayload {
  if (!path || !isFile(path)) return {};
  try {
    return { ...JSON.parse(readText(path)) } as GitHubPayload;
  } catch (error) {
    const cause = `the event in GITHUB_EVENT_PATH cannot be read (${messageOf(error)})`;
    throw new CannotGrade("UNREADABLE", cause, "Name the base yourself.");
  }
}

function unlessZero(commit: string): string | undefined {
  return /^0*$/.test(commit) ? undefined : commit;
}
