/** Reached as `jig <name>` too, for people who have another program of that name. */
export const OTHER_COMMANDS: Record<string, string> = {
  checklint: "find CHECK lines that cannot fail",
  "code-health": "run the project's linter and summarise it",
  wiki: "check and build a cited wiki",
  "wiki-check": "the same as `wiki check`",
  review: "have a read-only reviewer judge a change",
  workflow: "move slices through the gate",
};
