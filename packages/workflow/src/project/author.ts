import { findGitRoot, oneLine, tryGit } from "@jig/core/internal";
import type { Project } from "./project.ts";

/** Who git would name as the author of a commit here; outside git, the login name. */
export async function findAuthor({ root }: Project): Promise<string> {
  const identity = findGitRoot(root) && (await tryGit(root, ["var", "GIT_AUTHOR_IDENT"]));
  return oneLine(identity?.replace(/ \d+ [+-]\d+$/, "") || process.env.USER || process.env.USERNAME || "unknown");
}
