import { ECOSYSTEMS } from "../ecosystems/index.ts";
import { DEFAULT_TIMEOUT_SECONDS } from "../tool.ts";

export const HELP = `Runs a project's own linter, with advisory probes beside it, and prints a short summary.

Usage:
  code-health check [target] [options]    lint the folder (default: .)
  code-health detect [target] [options]   print the name of the linter that would run

Options:
  --all               every project below the target, each with its own linter
  --ecosystem NAME    only this one: ${ECOSYSTEMS.map(({ name }) => name).join(", ")}
  --base REF          fail only on findings that are new since REF, uncommitted work included
  --no-advisory       run no probes (complexity, types, formatting, duplication)
  --timeout SECONDS   for the whole check (default: ${DEFAULT_TIMEOUT_SECONDS})
  --format FORMAT     text, summary, json, sarif or github; the last three carry every finding
  --json              short for --format json
  --summary-out FILE  also write the summary there, at every exit code
  --no-all, --no-base, --advisory
                      undo what code_health says in .jig/config.yaml

A command in .jig/lint-command replaces the detected linter and the advisory probes.
To make a probe's findings errors, name it under code_health.fail_on in .jig/config.yaml.

Exit codes: 0 no errors, 1 the linter or such a probe found errors, 2 could not grade.

Examples:
  code-health check
  code-health check --all --base main --format github
  code-health check --base main | review code-health --summary-file -`;
