import { withScratchCopy, type ScratchCopy } from "@jig/core/internal";

/** Most changes need no copy of the base, so each is made only when it is asked for. All are removed at the end. */
export async function withLazyCopies(
  top: string,
  commit: string,
  use: (open: () => Promise<ScratchCopy>) => Promise<void>,
): Promise<void> {
  let release = (): void => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  const lendings: Promise<unknown>[] = [];
  const open = (): Promise<ScratchCopy> =>
    new Promise((resolve, reject) => {
      const options = { commit, withGenerated: true, withGit: true };
      lendings.push(withScratchCopy(top, options, (copy) => (resolve(copy), released)).catch(reject));
    });
  try {
    await use(open);
  } finally {
    release();
    await Promise.all(lendings);
  }
}
