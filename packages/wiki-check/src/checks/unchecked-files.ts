import { listSome } from "@jig/core/internal";
import type { Check, Problem } from "./check.ts";

const LIKE_A_PAGE = /\.(md|markdown|mdx|mdown|mkd|rst|adoc)$|\.md\.txt$|\/$/i;
/** What editors and file managers leave behind. */
const LITTER = /(^|\/)(\.[^/]*|Thumbs\.db)$|~$/;
const MOST_NAMED = 20;

export const uncheckedFiles: Check = {
  codes: {
    UNCHECKED_FILE:
      "A warning: a file below `pages/` looks like a page but does not end in `.md`, or is a link to a folder.",
  },
  isAdvisory: true,
  run({ otherFiles, isExcluded }) {
    const files = otherFiles.filter((file) => !LITTER.test(file) && !isExcluded(file));
    const rest = files.filter((file) => !LIKE_A_PAGE.test(file));
    return {
      problems: files.filter((file) => LIKE_A_PAGE.test(file)).map(warningFor),
      notes: rest.length > 0 ? [`not checked, since only .md files are pages: ${listSome(rest, MOST_NAMED)}`] : [],
    };
  },
};

function warningFor(file: string): Problem {
  const message = file.endsWith("/")
    ? "a link to a folder is not followed, so its pages are neither checked nor built; move them here"
    : "the file is neither checked nor built; to make it a page, end its name in .md";
  return { code: "UNCHECKED_FILE", severity: "warning", message, file: file.replace(/\/$/, "") };
}
