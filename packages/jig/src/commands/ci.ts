import { misuse, parseArguments } from "@jig/core/internal";
import { runSteps } from "../ci/steps.ts";
import type { Subcommand } from "./subcommand.ts";

export const command: Subcommand = {
  help: `Usage: jig ci [BASE]

Gates a push or a pull request. Where gate.tools is set, it is \`jig gate\`. Until then it runs
code-health and its review, wiki check, and workflow verify.
It takes the base from the CI system's event, and fetches what a shallow clone lacks.

  JIG_OUT=DIR          where the reports and the reviews go
  JIG_REPORTS=DIR      as \`jig gate --reports\`
  JIG_REVIEW=false     as \`jig gate --no-review\`
  JIG_WIKI=DIR         the wiki's folder, if it is not docs/wiki
  JIG_RUN_CHECKS=true  run each moved slice's CHECK line, as well as lint it

Exit codes: 0 every step is clean, 1 one found a fault, otherwise 2 one could not grade.

Examples:
  jig ci
  jig ci origin/release`,

  async run(args) {
    const { positionals, format } = parseArguments("jig ci", args, {});
    if (format !== "text") throw misuse(`jig ci has no ${format} format`, "Use `jig check` for that.");
    if (positionals.length > 1) throw misuse("jig ci takes one base, and got more", "See `jig ci --help`.");
    return { exitCode: await runSteps(positionals[0] || undefined, process.env) };
  },
};
