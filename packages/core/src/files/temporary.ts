import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onInterrupt } from "../process/cleanup.ts";

/** Lends a new folder outside the project, and removes it afterwards, on Ctrl-C too. */
export async function withTemporaryFolder<T>(use: (folder: string) => T | Promise<T>): Promise<T> {
  let folder: string | undefined;
  const remove = (): void => {
    if (folder !== undefined) rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  };
  const withdraw = onInterrupt(remove);
  try {
    folder = mkdtempSync(join(realpathSync(tmpdir()), "jig-"));
    return await use(folder);
  } finally {
    withdraw();
    remove();
  }
}
