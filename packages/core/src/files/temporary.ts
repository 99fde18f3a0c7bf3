import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onInterrupt } from "../process/cleanup.ts";

/** Lends a new folder outside the project, and removes it afterwards, on Ctrl-C too. */
export async function withTemporaryFolder<T>(use: (folder: string) => T | Promise<T>): Promise<T> {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "jig-")));
  const remove = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  const withdraw = onInterrupt(remove);
  try {
    return await use(folder);
  } finally {
    withdraw();
    remove();
  }
}
