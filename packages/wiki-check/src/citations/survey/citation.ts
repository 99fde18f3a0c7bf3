import type { Extent, LineRange } from "@jig/syntax/internal";
import type { Footnote } from "../../markdown/content.ts";
import type { CitingPage } from "../citing.ts";
import type { CitedPath } from "../footnotes/paths.ts";
import type { Group, Sources } from "../footnotes/sources.ts";
import type { Found, Part } from "../reading/reading.ts";
import type { FileRecord } from "../record.ts";

/** A footnote, read and resolved. */
export interface Note extends Sources {
  page: CitingPage;
  footnote: Footnote;
  citations: Citation[];
}

/** One path of a footnote. */
export interface Citation {
  page: CitingPage;
  cited: CitedPath;
  group: Group;
  /** What the page's last audit recorded of the file. */
  recorded: FileRecord | undefined;
  /** `prose` is an uncertain path that turned out to be none. */
  status: "file" | "folder" | "missing" | "outside" | "ignored" | "unreadable" | "prose";
  /** The hash of a file's content. */
  content: string;
  /** Empty for all but a file. */
  targets: Target[];
  /** A file's text, where the survey was asked for the code. */
  text?: string;
}

/** A part of a cited file, as it is today. */
export interface Target {
  part: Part;
  found: Found;
  /**
   * How it stands to the audit. `unrelated` is a name that the sentence does not depend on by itself: it is prose,
   * or it is only used, inside a definition that is cited too.
   */
  state: "unchanged" | "changed" | "moved" | "unrecorded" | "unrelated";
  /** Absent where nothing called for it. */
  print?: string;
  /** Where the cited lines are now. */
  movedTo?: LineRange;
  /** The file defined the symbol at the audit, and now at most uses it or fetches it from other code. */
  hasLeft?: boolean;
  /** Empty where the record made reading needless. */
  extents: Extent[];
}
