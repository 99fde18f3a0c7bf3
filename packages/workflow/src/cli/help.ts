import { STATES } from "../specs/states.ts";

const SELECTION = `<spec> is a spec.md, its folder or a slice file; <slice> is an id or any part of the heading.
An id alone is enough. If you name no slice, jig uses the one in progress.`;

const SHARED = `Every command takes --format text|summary|json|sarif|github, and --json.
Exit 0: done, or clean. 1: refused, or a fault. 2: could not grade.`;

const OVERVIEW = `Moves a spec's slices, its small pieces of work, through their states.
To pass the gate, a slice needs a review of its code as it is now.

Usage:
  workflow status [DIR]                            each open slice, its reviews and the next command
  workflow new <slug> [--slice NAME | --decision]  start a spec, or a decision record
  workflow transition [<spec> <slice>] <STATE>     move a slice, if the gate lets it
  workflow waive <finding> --reason TEXT           dispute a blocker
  workflow verify [DIR] [--base REF]               the gate for CI
  workflow status-board [DIR]                      write docs/specs/README.md
  workflow check-board [DIR]                       check that it is up to date
  workflow <flag>-review-needed [<spec> <slice>]   print true or false

Examples:
  workflow new csv-export --slice header-row
  workflow transition 001-01 IN_PROGRESS
  workflow transition REVIEWED
  workflow verify --base main

\`workflow <command> --help\` says more.`;

const PAGES: Record<string, string> = {
  transition: `Usage: workflow transition [<spec> <slice>] <STATE> [--dry-run] [--base REF] [--release --reason TEXT]

Moves a slice. The requirements of any skipped state apply too. A refusal lists every reason and changes no file.
States: ${STATES.join(", ")}.

${SELECTION}

  --dry-run                 answer without writing; the CHECK line still runs
  --base REF                measure the change from REF, not from the default branch
  --release --reason TEXT   give up the slice's claim

Examples:
  workflow transition REVIEWED
  workflow transition docs/specs/012-invoices 012-02 DONE --dry-run`,

  verify: `Usage: workflow verify [DIR] [--base REF] [--run-checks]

Checks slices against the gate again, even if their status was edited by hand, and lists waivers and bypasses.

  --base REF     judge the slices that this branch moved to REVIEWED or beyond, by the stricter of its own and REF's
                 settings and flags. Without it, every slice is checked, but DONE slices may have stale reviews.
  --run-checks   run the CHECK lines, with no model key in their environment. They are otherwise only linted.

Example:
  workflow verify --base origin/main --format github`,

  status: `Usage: workflow status [DIR] [--all] [--base REF]

Shows each open slice, its passes as fresh, stale, blocked or missing, and the next command to run.

  --all        list DONE, DEFERRED and ABANDONED slices too
  --base REF   measure the change from REF, not from the default branch

Example:
  workflow status --json`,

  waive: `Usage: workflow waive [<spec> <slice>] <finding> --reason TEXT

Records who disputes a blocker and why, beside the evidence. The waiver lasts until the code that the blocker points at
changes. <finding> is the id that \`workflow status\` and a refusal show.

Example:
  workflow waive 3f9a12c4 --reason "The caller has escaped it already."`,

  new: `Usage: workflow new <slug> [--slice NAME | --decision] [--project-dir DIR]

Writes a spec with the next number and its first slice, or with --decision a decision record. Commits nothing.
--slice names the first slice, which is otherwise called tbd.

Examples:
  workflow new csv-export --slice header-row
  workflow new --decision use-sqlite`,

  "status-board": `Usage: workflow status-board [DIR]

Regenerates the tables of docs/specs/README.md and each spec's status. Notes and other text are kept.

Example:
  workflow status-board`,

  "check-board": `Usage: workflow check-board [DIR]

Exits 1 if the board is missing or out of date, or if two specs have the same number. Writes nothing.

Example:
  workflow check-board`,

  "review-needed": `Usage: workflow <flag>-review-needed [<spec> <slice>]

Prints whether a slice asks for a pass, as true or false, and exits 0 for both. <flag> is arch, test-check, code-health,
checklint, wiki, design or owner. frame-review-needed says instead whether there are assumptions to question.

${SELECTION}

Example:
  workflow code-health-review-needed docs/specs/012-invoices 012-02`,
};

export function helpFor(args: string[]): string {
  const topic = args
    .map((word) => word.replace(/.*-(?=review-needed$)/, ""))
    .find((word) => Object.hasOwn(PAGES, word));
  return `${PAGES[topic ?? ""] ?? OVERVIEW}\n\n${SHARED}`;
}
