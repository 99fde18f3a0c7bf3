// Results that are kept between runs, outside the tree. Losing them costs only time. It loads little, for quick answers.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { cachePath, sha256, VERSION, writeAtomic } from "@jig/core/internal";

export { keyOfWork, WAIVERS_FOLDER } from "./keys.ts";

export function isCi(env: NodeJS.ProcessEnv = process.env): boolean {
  return [env.CI, env.GITHUB_ACTIONS, env.GITLAB_CI].some((value) => value && !/^(false|0)$/i.test(value));
}

/** One project's shelf. Each name holds one value, with the key under which it is good. CI keeps nothing. */
export class Kept {
  readonly folder: string;

  constructor(root: string) {
    this.folder = cachePath("gate", `${sha256(root).slice(0, 16)}-${VERSION}`);
  }

  recall<T>(name: string, key: string): T | undefined {
    try {
      const entry = JSON.parse(readFileSync(join(this.folder, `${name}.json`), "utf8")) as { key: string; value: T };
      return entry.key === key && !isCi() ? entry.value : undefined;
    } catch {
      return undefined;
    }
  }

  /** With no value, what the name held is forgotten. */
  keep(name: string, key: string, value: unknown): void {
    try {
      if (!isCi()) writeAtomic(join(this.folder, `${name}.json`), JSON.stringify({ key, value }));
    } catch {
      // An agent's sandbox may not let us write outside the project.
    }
  }
}
