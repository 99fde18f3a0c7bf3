import { repository } from "@jig/testing";
import { expect, test } from "vitest";
import { diffTests } from "./diff.ts";

type Files = Record<string, string | undefined>;

/** Diffs two versions of some files. `undefined` deletes one. */
export async function diffOf(before: Files, after: Files) {
  const repo = repository(before);
  for (const [path, text] of Object.entries(after)) {
    if (text === undefined) repo.remove(path);
    else repo.write({ [path]: text });
  }
  return diffTests(repo.root, { base: "main" });
}

/**
 * Each row is a file, its old text, its new text, and the findings about it, as `severity CODE`. All rows share one
 * repository, a folder each, and `%` stands for a number of the row's own, so that no row's test succeeds another's.
 */
export function rows(
  title: string,
  table: [path: string, before: string, after: string, ...findings: string[]][],
  beside: Files = {},
) {
  test.concurrent(title, async () => {
    const side = (pick) =>
      Object.fromEntries(
        table.flatMap((row, index) =>
          Object.entries({ ...beside, [row[0]]: pick(row) }).map(([path, text]) => [
            `p${index}/${path}`,
            text.replaceAll("%", `n${index}`),
          ]),
        ),
      );
    const { findings } = await diffOf(
      side((row) => row[1]),
      side((row) => row[2]),
    );
    const about = (index) =>
      findings.filter(({ file }) => file.startsWith(`p${index}/`)).map((one) => `${one.severity} ${one.code}`);
    expect(table.map(([, , after], index) => [after, ...about(index)])).toEqual(
      table.map(([, , after, ...wanted]) => [after, ...wanted]),
    );
  });
}
