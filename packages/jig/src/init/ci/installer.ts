/** A step of a GitHub workflow. */
export interface Step {
  name?: string;
  if?: string;
  uses?: string;
  with?: Record<string, string | number | boolean>;
  "working-directory"?: string;
  env?: Record<string, string>;
  run?: string;
}

/** How CI gets the dependencies of one kind of project. */
export interface Installer {
  language: string;
  /** The names of the files that make a folder such a project. */
  manifest: RegExp;
  /** A project inside another is installed with that one, unless it has one of these. */
  lockFiles: readonly string[];
  install: (folder: Folder) => Installation;
}

export interface Installation {
  /** Each action is run once, however many projects ask for it. */
  actions?: Step[];
  /** Run in the project's folder. */
  commands: string[];
}

export interface Folder {
  /** Every file below it, relative to it. */
  files: readonly string[];
  has: (file: string) => boolean;
  /** Empty where there is no such file. */
  read: (file: string) => string;
  /** The path from the top of the repository, as an action needs it. */
  fromTop: (file: string) => string;
}
