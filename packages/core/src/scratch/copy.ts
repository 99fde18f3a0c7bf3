import { mkdirSync, realpathSync } from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import { Checkout } from "../change/checkout.ts";
import { isFile } from "../files/paths.ts";
import { readText } from "../files/read.ts";
import { withTemporaryFolder } from "../files/temporary.ts";
import { makeRealFolder } from "../files/unlinked.ts";
import { git, gitList } from "../git/git.ts";
import { withScratchIndex } from "../git/scratch-index.ts";
import { runProcess, type RunOptions, type RunResult } from "../process/run.ts";
import type { CommitCopy } from "./commit-copy.ts";
import { linkDependencies } from "./dependencies.ts";
import { environmentFor } from "./environment.ts";
import { copyGenerated } from "./generated.ts";
import { mirror, writeInto } from "./mirror.ts";

export interface ScratchOptions {
  /** Left out, the copy is of the tree as it stands. */
  commit?: string;
  /** Also copy what git ignores, and submodules. Build output among it was made from the work tree's source. */
  withGenerated?: boolean;
  /** Make it a repository at that commit, for tests that ask git. It borrows the original's objects, and has no remote. */
  withGit?: boolean;
}

/** Change it only through `mirror`, `reset` and `write`: its links lead into the work tree. */
export interface ScratchCopy extends CommitCopy {
  /** The generated inputs that were too large to copy. */
  leftOut: string[];
  /** Makes these paths, from the top, as they are at the commit, which may mean removing them. */
  reset: (paths: readonly string[]) => Promise<void>;
  /** Lays a file over the copy, by its path from the top. With no content, removes it. */
  write: (path: string, content: string | Uint8Array | undefined) => void;
  /** Runs a program in the copy, with no model key. `options.cwd` is from the copy's `cwd`. */
  run: (program: string, args: readonly string[], options: RunOptions) => Promise<RunResult>;
}

/** Lends a temporary copy of the repository around `cwd`, with the installed dependencies linked into it. */
export async function withScratchCopy<T>(
  cwd: string,
  { commit, withGenerated, withGit }: ScratchOptions,
  use: (copy: ScratchCopy) => Promise<T>,
): Promise<T> {
  const original = realpathSync(await git(cwd, ["rev-parse", "--show-toplevel"]));
  const checkout = new Checkout(original);
  return withTemporaryFolder(async (folder) => {
    const root = join(folder, basename(original) || "copy");
    mkdirSync(root);
    if (commit === undefined) await mirror(await checkout.files(), checkout, root);
    else await checkOut(original, commit, root);
    if (withGit) await addRepository(original, commit ?? "HEAD", root);
    const copy: ScratchCopy = {
      original,
      root,
      cwd: join(root, relative(original, realpathSync(cwd))),
      leftOut: withGenerated ? await copyGenerated(original, root) : [],
      environment: (base) => environmentFor(original, root, base),
      async mirror(paths, options) {
        if (paths.length === 0) return;
        await mirror(paths, checkout, root, options);
        // A package that the commit lacks may have dependencies of its own.
        await linkDependencies(original, root);
      },
      async reset(paths) {
        for (const path of paths) writeInto(root, path, undefined);
        if (paths.length > 0) await checkOut(original, commit ?? "HEAD", root, paths);
      },
      write: (path, content) => writeInto(root, path, content),
      run: (program, args, { cwd: inner, env = process.env, ...options }) =>
        runProcess(program, args, { ...options, cwd: resolve(copy.cwd, inner), env: copy.environment(env) }),
    };
    makeRealFolder(copy.cwd, root);
    await linkDependencies(original, root);
    return use(copy);
  });
}

function checkOut(original: string, commit: string, root: string, paths?: readonly string[]): Promise<void> {
  return withScratchIndex(original, async (options) => {
    await git(original, ["read-tree", commit], options);
    const known = new Set(paths && (await gitList(original, ["ls-files", "-z"], options)));
    const input = paths?.flatMap((path) => (known.has(path) ? `${path}\0` : [])).join("");
    const which = paths ? ["--force", "-z", "--stdin"] : ["--all"];
    await git(original, ["checkout-index", ...which, `--prefix=${root}/`], { ...options, input });
  });
}

async function addRepository(original: string, commit: string, root: string): Promise<void> {
  const facts = await git(original, [
    "rev-parse",
    "--show-object-format",
    "--git-path",
    "objects",
    "--git-path",
    "shallow",
    commit,
  ]);
  const [format, objects = "", shallow = "", head] = facts.split("\n");
  await git(root, ["init", "--quiet", "--template=", `--object-format=${format}`]);
  writeInto(root, ".git/objects/info/alternates", `${resolve(original, objects)}\n`);
  writeInto(root, ".git/HEAD", `${head}\n`);
  if (isFile(resolve(original, shallow))) writeInto(root, ".git/shallow", readText(resolve(original, shallow)));
  await git(root, ["read-tree", "HEAD"]);
}
