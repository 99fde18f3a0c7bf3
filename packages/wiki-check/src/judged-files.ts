import { join, posix } from "node:path";
import { listFiles, readText, toUngraded } from "@jig/core/internal";
import { citedSentences } from "./citations/sentences.ts";

const WIKI = "docs/wiki/";

/** Tests whether a review of the wiki rests on a file: one of the wiki's own, one that is cited, or one that a page names. */
export async function judgedFiles(root: string): Promise<(path: string) => boolean> {
  try {
    const [sentences, files] = await Promise.all([citedSentences({ root }), listFiles(join(root, WIKI))]);
    const cited = new Set(
      sentences.flatMap(({ footnotes }) => footnotes.flatMap(({ code }) => code.map(({ path }) => path))),
    );
    const text = files
      .filter((file) => /\.(md|toml|json)$/.test(file))
      .map((file) => readText(join(root, WIKI, file)))
      .join("\n");
    const isNamed = (path: string): boolean =>
      [posix.basename(path), encodeURI(posix.basename(path))].some((name) => text.includes(name));
    return (path) => path.startsWith(WIKI) || cited.has(path) || isNamed(path);
  } catch (error) {
    if (toUngraded(error).code === "INTERNAL") throw error;
    // A wiki that cannot be read may rest on anything.
    return () => true;
  }
}
