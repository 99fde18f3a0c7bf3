/**
 * Tests `/`-separated relative paths against globs. As in .gitignore, a glob that matches a folder matches all that is
 * in it, and one with no `/` before its end matches at any depth.
 */
export async function globMatcher(globs: readonly string[]): Promise<(path: string) => boolean> {
  if (globs.length === 0) return () => false;
  const { default: picomatch } = await import("picomatch");
  const patterns = globs.flatMap((glob) => {
    const trimmed = glob.replace(/\/+$/, "");
    const pattern = trimmed.includes("/") ? trimmed.replace(/^\.?\//, "") : `**/${trimmed}`;
    return [pattern, `${pattern}/**`];
  });
  const matches = picomatch(patterns, { dot: true, nonegate: true });
  return (path) => matches(path);
}
