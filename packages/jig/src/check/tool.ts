import type { LoadedSettings, Report, View } from "@jig/core/internal";

export interface Request {
  root: string;
  base: string | undefined;
  settings: LoadedSettings;
}

export type Outcome =
  /** `summary` takes the place of the one that core would write. */
  | { report: Report; summary?: string; omissions?: View["omissions"] }
  /** Why the tool has nothing to check here. */
  | { skipped: string };

/** One entry of `jig check`. Paths in its report are relative to the request's root. */
export interface Tool {
  name: string;
  /** The `ungraded` code with which the tool says that it has nothing to work on. */
  absent?: string;
  run: (request: Request) => Promise<Outcome>;
}
