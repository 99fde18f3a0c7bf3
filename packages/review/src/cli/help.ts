import { PASSES } from "../passes/index.ts";
import { DEFAULT_MODEL } from "../reviewers/anthropic/index.ts";

const EXITS = "Exit 0: pass. 1: any other verdict. 2: no verdict; earlier evidence is untouched.";

const SHARED_FLAGS = `  --base REF              Judge what differs from the merge base with REF
  --reviewer NAME         auto (default), anthropic, claude, command or rules
  --reviewer-command CMD  The command reviewer: prompt on stdin, review on stdout
  --model ID              For anthropic, ${DEFAULT_MODEL} by default
  --force                 Judge everything again, even if the evidence is fresh
  --no-second-look        Do not try to refute new blockers
  --settings-from REF     Take the settings and the rubric from REF, not from this branch
  --max-turns N, --max-tokens N, --timeout SECONDS
  --format text|summary|json|sarif|github, --json`;

const MAIN = `Has a read-only reviewer judge a change, and writes the evidence that \`workflow transition\` asks for.

Usage:
  review <pass> [<spec> <slice> [<deliverable>…]] [options]
  review all [<spec> <slice>]        Run every pass that the next transition still needs
  review record-review …             Record a review by a person or a host's agent
  review check-reviews …             Say whether the evidence would clear the gate

Passes:
${PASSES.map(({ name, question }) => `  ${name.padEnd(16)}${question}`).join("\n")}

Options:
  --summary-file PATH|-   The tool's summary, for a pass that has a tool; any scanner's, for security
  --print-prompt          Only print the prompt; give the answer to record-review
  --out FILE              Write the evidence there, and select no slice
  --intent FILE|-         What the branch is for, in addition to its commit messages; selects no slice
  --spec PATH             A Markdown file or folder with its criteria; selects no slice
  --richer-skill NAME     A skill to use as the rubric, where scaffold.json names none
${SHARED_FLAGS}

auto is anthropic where ANTHROPIC_API_KEY or ANTHROPIC_AUTH_TOKEN is set, and otherwise rules, which asks no model.
${EXITS}

Examples:
  code-health check --base main | review code-health --summary-file -
  review craft docs/specs/012-invoices 012-02 --reviewer claude
  review all`;

const COMMANDS: Record<string, string> = {
  all: `Runs the tools, then every pass that the next transition needs and that has no fresh evidence, side by side.

Usage: review all [<spec> <slice> [<deliverable>…]] [options]

Options:
  --stage STATE           The passes for this state, in place of the next one
${SHARED_FLAGS}

Exit 0: no pass blocks. 1: one does. 2: one got no verdict.

Examples:
  review all
  review all docs/specs/012-invoices 012-02 --reviewer claude`,

  "record-review": `Writes evidence of a review by a person, or by an agent that was given \`review <pass> --print-prompt\`.

Usage: review record-review [<spec> <slice> [<deliverable>…]] --pass P --reviewer NAME --summary-file PATH|- [options]

Options:
  --verdict V             pass, needs-changes or fail, where the text has no VERDICT line
  --prompt-source TEXT    Where the prompt came from
  --model ID              The model that answered
  --adr N                 A decision record, in place of a slice
  --tried TEXT, --surface TEXT, --owner-quote TEXT
                          For owner-review: what was tried, where, and what the owner said
  --base REF, --out FILE, --format FORMAT, --json

The text:
  VERDICT: needs-changes
  REASONING: Quotes inside a field are not escaped.
  SPECIFIC ISSUES:
  - [blocker] src/csv.js:4 — A field that holds a quote breaks the row.

${EXITS}

Examples:
  review record-review --pass craft --reviewer host-agent --summary-file answer.md`,

  "check-reviews": `Says whether a slice's evidence would clear a stage. Asks no reviewer and writes nothing.

Usage: review check-reviews [<spec> <slice>] [--stage STATE] [--base REF] [--format FORMAT] [--json]

The stage is REVIEWED by default. Exit 0: it would. 1: it would not. 2: could not tell.

Examples:
  review check-reviews docs/specs/012-invoices 012-02 --stage RECONCILED`,
};

export function help([name = ""]: string[]): string {
  return (Object.hasOwn(COMMANDS, name) && COMMANDS[name]) || MAIN;
}
