import { readdirSync } from "node:fs";
import { join } from "node:path";
import { hasOwnGit, isDirectory, isFile } from "@jig/core/internal";

export interface WalkOptions {
  entersCheckouts?: boolean;
}

export interface Walk {
  files: string[];
  /** The folders that were not entered, because each has its own `.git` and so is another project. */
  otherCheckouts: string[];
  linkedFolders: string[];
}

/**
 * Every file below a folder, hidden ones too. Links to files count; links to folders are not followed. The folder
 * itself may be a checkout, since it was asked for by name.
 */
export function walk(top: string, { entersCheckouts }: WalkOptions = {}): Walk {
  const found: Walk = { files: [], otherCheckouts: [], linkedFolders: [] };
  const enter = (folder: string): void => {
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      const path = join(folder, entry.name);
      if (entry.name === ".git" && !entersCheckouts) continue;
      if (!entry.isDirectory()) {
        if (entry.isFile() || isFile(path)) found.files.push(path);
        else if (isDirectory(path)) found.linkedFolders.push(path);
      } else if (entersCheckouts || !hasOwnGit(path)) enter(path);
      else found.otherCheckouts.push(path);
    }
  };
  enter(top);
  return found;
}
