export interface SetUp {
  root: string;
  /** The docs root, from scaffold.json. */
  docsRoot: string;
  hosts: readonly string[];
  source: string | undefined;
}

export interface PlannedFile {
  /** Relative to the root. */
  path: string;
  content: string | Uint8Array;
  /** What the user has to know or do, if this file is created. */
  note?: string;
}

export type Planner = (setUp: SetUp) => PlannedFile[] | Promise<PlannedFile[]>;
