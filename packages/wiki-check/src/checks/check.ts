import type { Finding, Severity, Ungraded } from "@jig/core/internal";
import type { Page } from "../model/page.ts";
import type { Wiki } from "../model/wiki.ts";

/** A finding before wiki.toml has had its say. It is an error unless it says otherwise. */
export interface Problem extends Omit<Finding, "severity"> {
  /** Of changed code as it is today, so that a further change is told from the one that a base has. */
  codeHash?: string;
  severity?: Severity;
  /** The id of the page that it is about, where `file` is not that page. `wiki check PAGE` narrows by it. */
  page?: string;
}

export interface CheckResult {
  problems: Problem[];
  /** Counts for the report's `checked`, by plural noun. */
  checked?: Record<string, number>;
  /** Lines for the text report, which are no faults. */
  notes?: string[];
  ungraded?: Ungraded[];
}

export interface Check {
  /** Each code that it reports, with what it means. It does not run where wiki.toml turns them all off. */
  codes: Record<string, string>;
  /** It only warns of what is not read, so a run of nothing else has checked nothing. */
  isAdvisory?: true;
  /** `pages` are those to check: the named ones or else all, without the excluded. */
  run: (wiki: Wiki, pages: readonly Page[]) => CheckResult | Promise<CheckResult>;
}
