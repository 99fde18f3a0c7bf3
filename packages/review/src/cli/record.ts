import { misuse, oneLine, parseArguments, type FlagValues, type Output } from "@jig/core/internal";
import { recordReview } from "../run/record.ts";
import { named, readInput, SWITCH, TEXT } from "./flags.ts";
import { showReview } from "./show.ts";

const FLAGS = {
  pass: TEXT,
  reviewer: TEXT,
  "summary-file": TEXT,
  verdict: TEXT,
  "prompt-source": TEXT,
  model: TEXT,
  adr: TEXT,
  base: TEXT,
  out: TEXT,
  tried: TEXT,
  surface: TEXT,
  "owner-quote": TEXT,
  // The Python jig's. Nothing here ever prompts.
  "non-interactive": SWITCH,
} as const;

export async function recordCommand(args: string[]): Promise<Output> {
  const { flags, positionals, format } = parseArguments("review record-review", args, FLAGS);
  const { pass, reviewer, "summary-file": file, "prompt-source": promptSource, verdict, model, adr, base, out } = flags;
  if (pass === undefined) throw needs("--pass");
  if (reviewer === undefined) throw needs("--reviewer");
  const owner = ownerSections(flags);
  if (file === undefined && owner === undefined) throw needs("--summary-file");
  if (adr !== undefined && positionals.length > 0) {
    throw misuse("--adr contradicts the spec that is named", "Give one of them.");
  }
  const target = adr === undefined ? named(positionals) : { spec: `adr-${adr}` };
  const summary = file === undefined ? undefined : await readInput(file);
  const text = [summary, owner].filter(Boolean).join("\n");
  const textFile = file === "-" ? undefined : file;
  const options = { ...target, pass, reviewer, promptSource, verdict, model, base, out, text, textFile };
  return showReview(await recordReview(options), { format, base, out });
}

/** The three sections that the gate looks for in an owner's review. */
function ownerSections({ pass, tried, surface, "owner-quote": quote }: FlagValues<typeof FLAGS>): string | undefined {
  if (tried === undefined && surface === undefined && quote === undefined) return undefined;
  if (pass !== "owner-review" || !tried?.trim() || !surface?.trim() || !quote?.trim()) {
    const cause = "--tried, --surface and --owner-quote go together, with --pass owner-review";
    throw misuse(cause, "Say what was tried, where, and what the owner said.");
  }
  const said = quote.trim().replace(/^/gm, "> ");
  return `TRIED: ${oneLine(tried)}\n\nSURFACE: ${oneLine(surface)}\n\nOWNER SAID:\n${said}\n`;
}

function needs(flag: string): Error {
  return misuse(`record-review needs ${flag}`, "See `review record-review --help`.");
}
