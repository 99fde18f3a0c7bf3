export const HELP = `Checks that the command after "CHECK:" in a report is able to fail.

Usage:
  checklint [options] ENTRY…     lint each entry; - is stdin
  checklint --scan DIR           lint every CHECK line below a folder
  checklint --explain CODE       print the page of a finding's code

Options:
  --shell, --no-shell      the line is run by a shell, so compound commands are allowed
  --strict, --no-strict    count quoted metacharacters too
  --also plans,ci          with --scan: also read GSD plans, and CI steps and package scripts
  --no-also                undo checklint.also of .jig/config.yaml
  --base REF               with --scan: read only changed files, and report only what is new since REF
  --run                    run a clean line, in this directory
  --prove REF              run it here, where it must pass, and in a copy of REF, where it must fail
  --carry GLOB             with --prove: take these files into the copy (repeatable)
  --timeout SECONDS        for each run (default 600)
  --format FORMAT          text, summary, json, sarif or github; --json is short for json
  --help, --version

Exit codes: 0 clean, 1 a finding, 2 no verdict. Only --run and --prove execute anything.

Examples:
  echo 'CHECK: npm test | tail' | checklint -
  checklint --run report.md
  checklint --prove main --carry 'tests/**' report.md
  checklint --scan docs --shell
  checklint --scan . --also plans,ci
  checklint --explain MASKED_FAILURE`;
