import { CannotGrade, compareText, createReport, errorCode, isError, messageOf, toUngraded } from "@jig/core/internal";
import { TOOL } from "../lint.ts";
import type { ScanReport, SourceKind } from "../types.ts";
import { combine, result, type FileResult } from "./result.ts";

/** Adds the files of a scan up to its report. */
export class Tally {
  readonly #scan = { withCheck: 0, clean: 0, faulty: 0, skipped: 0 };
  readonly #results: FileResult[] = [];
  readonly #readsMore: boolean;
  #files = 0;

  constructor(also: readonly SourceKind[] = []) {
    this.#readsMore = also.length > 0;
  }

  /** A file that was read. One that cannot hold a command has no result. */
  add(file: FileResult | undefined): void {
    this.#files++;
    if (file === undefined) return;
    this.#results.push(file);
    if (file.commands === 0) return;
    this.#scan.withCheck++;
    if (file.findings.some(({ finding }) => isError(finding))) this.#scan.faulty++;
    else if (file.ungraded.length === 0) this.#scan.clean++;
  }

  addSkipped(): void {
    this.#scan.skipped++;
  }

  addUnreadable(file: string, error: unknown): void {
    const reason = errorCode(error) === "EACCES" ? "permission denied" : messageOf(error);
    const advice = "Make it readable, or list it under `exclude` in .jig/config.yaml.";
    const entry = { code: "UNREADABLE", cause: `cannot read ${file}: ${reason}`, advice, file };
    this.#results.push(result({ ungraded: [error instanceof CannotGrade ? toUngraded(error) : entry] }));
  }

  report(): ScanReport {
    const { commands, findings, ungraded, omissions } = combine(this.#results);
    const report = createReport(TOOL, {
      checked: { files: this.#files, ...(this.#readsMore && { commands }) },
      findings: findings.map(({ finding }) => finding),
      ungraded: ungraded.sort((a, b) => compareText(a.file ?? "", b.file ?? "")),
    });
    omissions.sort((a, b) => compareText(a.message, b.message));
    return { ...report, scan: this.#scan, ...(this.#readsMore && { omissions }) };
  }
}
