/** The indexes of the two lines that enclose front matter. */
export interface Fences {
  open: number;
  close: number;
}

export interface FrontMatterOptions {
  /** `---` for YAML, which is the default, or `+++` for TOML. */
  fence?: "---" | "+++";
  /** The index of the line to start at. */
  from?: number;
}

/** Finds the front matter that starts at a line, or after blank ones. One that is never closed is none. */
export function findFrontMatter(
  lines: readonly string[],
  { fence = "---", from = 0 }: FrontMatterOptions = {},
): Fences | undefined {
  let open = from;
  while (lines[open]?.trim() === "") open++;
  if (lines[open]?.trimEnd() !== fence) return undefined;
  const close = lines.findIndex((line, index) => index > open && line.trimEnd() === fence);
  return close < 0 ? undefined : { open, close };
}

/** The text below the front matter, or all of it where there is none. */
export function withoutFrontMatter(text: string): string {
  const lines = text.split("\n");
  const fences = findFrontMatter(lines);
  return fences ? lines.slice(fences.close + 1).join("\n") : text;
}
