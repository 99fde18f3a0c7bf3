import { cpSync, existsSync, mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { withTemporaryFolder } from "../files/temporary.ts";
import { git, type GitOptions } from "./git.ts";

/** Lends git a copy of the index and a folder for new objects, so that nothing it does with them reaches `.git`. */
export async function withScratchIndex<T>(cwd: string, use: (options: GitOptions) => Promise<T>): Promise<T> {
  const paths = await git(cwd, ["rev-parse", "--git-path", "index", "--git-path", "objects"]);
  const [index = "", objects = ""] = paths.split("\n").map((path) => resolve(cwd, path));
  return withTemporaryFolder((folder) => {
    // Git trusts an entry's size and time only if the index is newer, so the copy keeps its time.
    if (existsSync(index)) cpSync(index, join(folder, "index"), { preserveTimestamps: true });
    mkdirSync(join(folder, "objects"));
    return use({
      env: {
        GIT_INDEX_FILE: join(folder, "index"),
        GIT_OBJECT_DIRECTORY: join(folder, "objects"),
        GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(objects),
        GIT_CONFIG_PARAMETERS:
          `${process.env.GIT_CONFIG_PARAMETERS ?? ""} 'core.splitIndex=false' 'core.sparseCheckout=false' 'core.hooksPath=/dev/null'`.trim(),
        GIT_LFS_SKIP_SMUDGE: "1",
      },
    });
  });
}
