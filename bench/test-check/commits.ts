import { execSync } from "node:child_process";
import { borrowClone, git } from "./judges.ts";

/** Checks out each commit that `git log` lists with these arguments. `setup` installs a commit's dependencies. */
export function forEachCommit(
  clone: string,
  selection: string[],
  setup: string | undefined,
  use: (commit: string) => void,
): void {
  borrowClone(clone, () => {
    const commits = git(clone, "log", "--no-merges", "--min-parents=1", "--no-patch", "--format=%h", ...selection);
    for (const commit of commits.split("\n")) {
      git(clone, "checkout", "--quiet", "--force", commit);
      if (setup) execSync(setup, { cwd: clone, stdio: "ignore" });
      use(commit);
    }
  });
}
