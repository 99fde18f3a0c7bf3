import type { Host } from "../hook/hosts/host.ts";

export interface SetUp {
  root: string;
  /** The docs root, from scaffold.json. */
  docsRoot: string;
  hosts: readonly Host[];
  withHooks: boolean;
  source: string | undefined;
}

export interface PlannedFile {
  /** Relative to the root. */
  path: string;
  content: string | Uint8Array;
  /** The content holds all that the file does today, and more. So it may replace the file. */
  isExtension?: boolean;
  /** What the user has to know or do, if this file is written. */
  notes?: string[];
  /** The same, if it exists and is kept. */
  noteIfKept?: string;
}

export type Planner = (setUp: SetUp) => PlannedFile[] | Promise<PlannedFile[]>;
