import type { Project } from "./project.ts";

export const SPEC_REF_FILE = ".jig/spec-ref";
export const LOCK_NAME = ".workflow.lock";

/** Where any of our commands may keep files of its own. They are never part of a review's subject. */
export const STATE_FOLDER = ".jig/state";

const STATE =
  /^(\.jig\/(\.gitignore$|spec-ref$|\.spec-ref\.\d+\.tmp$|reviews\/|state\/|waivers\/[\da-f]{8}\.md$)|\.claude\/skill-usage\.jsonl$)/;

/** Only Markdown counts: with the docs root at `.`, a `specs` folder may well hold tests too. */
const RECORDS = [
  /^specs\/([^/]+\/.+|README)\.md$/,
  /^specs\/[^/]+\/reviews\/\.candidates\//,
  /^(decisions|bugs)\/(reviews\/.+|README)\.md$/,
  /^(specs|decisions)\/(.+\/)?(\.workflow\.lock[^/]*|\.[^/]+\.md\.\d+\.tmp)$/,
];

/** Whether a path is a spec, a board, evidence, or one of our state files. */
export function isOwnFile({ docsRoot }: Project, path: string): boolean {
  if (STATE.test(path)) return true;
  const prefix = docsRoot === "." ? "" : `${docsRoot}/`;
  return path.startsWith(prefix) && RECORDS.some((pattern) => pattern.test(path.slice(prefix.length)));
}
