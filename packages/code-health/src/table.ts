// The shapes of the table entries in ecosystems/, linters/ and probes/. The driver knows nothing else about a language.
import type { ProbeResult, ToolFinding } from "./report.ts";
import type { Job } from "./run/job.ts";
import type { Tool } from "./run/launchers.ts";

export interface Analysis {
  /** Paths are absolute, or relative to the job's root. */
  findings: ToolFinding[];
  /** What was looked at, by plural noun. A zero means that nothing was graded. */
  checked?: Record<string, number>;
  /** The files to which a rule was applied, where the tool can tell. */
  covered?: string[];
  /** Why the others are not covered, where that is not for its settings. */
  whyUncovered?: string;
  /** How this run differs from the project's own way to lint. */
  differences?: string[];
  /** Set where an error kept the tool from the rest of the code. It says how, to follow the tool's name. */
  cutShort?: string;
  percent?: number;
}

/** One way to run one tool. It throws CannotGrade where the tool's output proves nothing. */
export interface Analyzer {
  tool: Tool;
  /** Whether a project has chosen this tool. Without it, every project has. */
  isSetUp?: (root: string) => boolean;
  analyze: (job: Job) => Promise<Analysis>;
}

export interface Linter extends Analyzer {
  /** The exit codes with which it says that it broke, for a `.jig/lint-command` that names it. */
  crashCodes: number[];
  /** What a project must still do before the linter can run there, if anything. */
  whyNotReady?: (root: string) => string | undefined;
}

export interface Probe {
  name: string;
  /** The first one that is set up and can be found runs. */
  analyzers: Analyzer[];
  /** What is lacking where none can be found: `skipped (no detector)`. */
  lacking: string;
  /** Why the probe has no meaning for a project, if it has none. */
  whyNotApplicable?: (root: string) => string | undefined;
  /** Whether a project has taken up what it measures. If not, a change earns no advice from it. */
  isInUse?: (root: string) => boolean;
  /** It runs once over all the projects that list it, to see what lies between them. */
  spansProjects?: boolean;
  /** What follows `name: ` in the summary, and then any details. Undefined where there is nothing to say. */
  describe: (findings: ToolFinding[], results: ProbeResult[]) => string[] | undefined;
}

export interface SettingsFile {
  name: RegExp;
  /** Files of one tool can take each other's place. */
  tool: string;
  /** The tool checks a project that has no such file, so even a first one can loosen the check. */
  hasDefaults?: boolean;
  /** It bears on this probe alone. */
  probe?: string;
  /** The part of the file that concerns linting, where the file has other jobs too. */
  section?: (text: string) => string;
}

export interface Ecosystem {
  name: string;
  /** The file that marks a project's root. */
  manifest: string;
  sources: RegExp;
  /** The other files that the linters of the project in a folder may read. */
  alsoLints?: (root: string) => RegExp[];
  /** Source files make a project even with no manifest. */
  allowsLooseSources?: boolean;
  /** Its linter can check one folder of a project whose manifest is further up. */
  lintsAnyFolder?: boolean;
  /** Whether the linter of the project at `outer` stops at the one at `inner`. By default it goes on into it. */
  stopsAt?: (outer: string, inner: string) => boolean;
  /** Whether it would go on into that one without heeding its settings, so that it needs a run of its own. */
  overlooks?: (outer: string, inner: string) => boolean;
  /** The projects that the linter goes on into cannot be linted apart from the outer one. */
  buildsAsOne?: boolean;
  /** Linters that a project has to set up. The first that is takes the default's place. */
  linters: Linter[];
  defaultLinter: Linter;
  probes: Probe[];
  settings: SettingsFile[];
  suppression: Suppression;
  /** Whether the project has asked for `defaultLinter`. `jig gate` imposes none. */
  wantsDefaultLinter: (root: string) => boolean;
  /** The files in which a project can ask for it, and whether one does. A branch cannot take that back. */
  askedIn?: { files: string[]; asks: (file: string, text: string) => boolean };
}

/** How a comment or attribute silences a tool. */
export interface Suppression {
  /** Matches from its start to the end of the line. */
  pattern: RegExp;
  /** Matches each directive that names its rules, as far as the last of them. What follows is the reason. */
  named: RegExp;
  /** One that names its rule and gives a reason. */
  example: string;
}
