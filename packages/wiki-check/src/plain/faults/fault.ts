export const CODES = {
  DEAD_LINK: "A link or picture leads to no file.",
  DEAD_ANCHOR: "A link names a heading or anchor that its page lacks.",
  TREE_ENTRY_MISSING: "A directory tree of this project shows a name that does not exist.",
  PATH_GONE: "The text names a path that git once had, or that the change removed or renamed.",
  DEFINITION_GONE:
    "With a base: the text names a function, type, constant or member that the change removed or renamed.",
  SCRIPT_GONE: "With a base: a command runs a script or target that the change removed or renamed.",
  HEADING_GONE: "With a base: the text refers to a section by a heading that the change removed or renamed.",
} as const;

/** Something untrue in a doc. Paths start at the repository's top. */
export interface Fault {
  code: keyof typeof CODES;
  file: string;
  line: number;
  /** As the doc has it. */
  written: string;
  /** The file or folder that is missing, or that lacks the anchor or the name. */
  target: string;
  /** Of a link. */
  fragment?: string;
  /** Of a link whose file exists, and is not on the site: the site's folder. */
  outside?: string;
  /** What took the place of a definition, script or heading. */
  successor?: string;
}
