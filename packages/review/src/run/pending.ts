import { existsSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import {
  CannotGrade,
  findGitRoot,
  git,
  isInside,
  readText,
  relativePath,
  sha256,
  writeAtomic,
} from "@jig/core/internal";
import { ignoreLocalState, STATE_FOLDER, type Project, type Subject } from "@jig/workflow/internal";
import type { Job } from "./job.ts";

const VERSION = 1;

/** What `--print-prompt` showed, kept until `record-review` has the answer. */
export interface PendingPrompt {
  subject: Subject;
  keys: Job["keys"];
  rubric: string;
  branch?: Job["branch"];
  summary?: string;
  coverage: string;
  force: boolean;
  settingsFrom?: string;
}

/** One prompt is remembered for each evidence file. */
interface Slot {
  project: Project;
  path: string;
}

export async function rememberPrompt(slot: Slot, prompt: PendingPrompt): Promise<void> {
  const text = JSON.stringify({ version: VERSION, ...prompt });
  const [inState, inGit] = await filesOf(slot);
  await forgetPrompt(slot);
  try {
    if (inGit !== undefined) return writeAtomic(inGit, text);
  } catch {
    // Some agent hosts let a command write to the work tree but not to .git.
  }
  ignoreLocalState(slot.project);
  writeAtomic(inState, text);
}

export async function recallPrompt(slot: Slot): Promise<PendingPrompt | undefined> {
  const file = (await filesOf(slot)).find((candidate) => existsSync(candidate));
  if (file === undefined) return undefined;
  const stored = parse(readText(file));
  if (stored?.version === VERSION && Array.isArray(stored.subject?.files) && stored.keys)
    return stored as PendingPrompt;
  const [code, fault] =
    Number(stored?.version) > VERSION ? ["NEWER_FORMAT", "from a newer jig"] : ["BAD_STATE", "damaged"];
  throw new CannotGrade(code, `the remembered prompt ${file} is ${fault}`, "Print the prompt again.");
}

export async function forgetPrompt(slot: Slot): Promise<void> {
  for (const file of await filesOf(slot)) rmSync(file, { force: true });
}

/** Neither place shows in `git status` or belongs to a subject. */
async function filesOf({ project: { root }, path }: Slot): Promise<[inState: string, ...inGit: string[]]> {
  // By its path from the top, so that a checkout which is moved or copied keeps its prompts.
  const top = findGitRoot(root);
  const file = resolve(root, path);
  const name = `prompt-${sha256(isInside(top ?? root, file) ? relativePath(top ?? root, file) : file).slice(0, 16)}.json`;
  const inState = join(root, STATE_FOLDER, name);
  if (top === undefined) return [inState];
  return [inState, resolve(root, await git(root, ["rev-parse", "--git-path", "jig"]), name)];
}

function parse(text: string): (Partial<PendingPrompt> & { version?: number }) | undefined {
  try {
    return JSON.parse(text) as Partial<PendingPrompt>;
  } catch {
    return undefined;
  }
}
