import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { exec, repository, ROOT } from "@jig/testing";

/** What a fresh clone of this checkout would hold, uncommitted work included: no node_modules and no dist. */
export async function freshClone() {
  const clone = repository();
  const { stdout } = await exec("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], { cwd: ROOT });
  for (const file of stdout.split("\0").filter((path) => path && existsSync(join(ROOT, path)))) {
    cpSync(join(ROOT, file), clone.path(file));
  }
  clone.commit("jig");
  return clone;
}

/** An install takes minutes where npm's cache is cold. */
export const INSTALL_TIMEOUT_MS = 900_000;
