import { createReport, describeFinding, misuse, plural, present, type Format, type Output } from "@jig/core/internal";
import { auditPages, ReasonNeeded, type Audit } from "../audit.ts";
import { quote } from "../checks/quote.ts";
import { parseCommand, type WikiCommand } from "./command.ts";
import { done, wikiLines } from "./outcome.ts";

const FLAGS = { all: { type: "boolean" }, plain: { type: "boolean" }, reason: { type: "string" } } as const;

const STATES: Record<Audit["cleared"][number]["state"], string> = {
  "never-audited": "first audit",
  rewritten: "new or rewritten",
  "newly-cited": "new citation",
  "code-changed": "its code changed",
};

export const command: WikiCommand = {
  help: `Run it once you have compared each sentence of a page with the code that it cites. It dates the page and records
that code's fingerprints in FINGERPRINTS.json. From then on \`wiki check\` reports each sentence that was rewritten, or
whose code has changed.

  PAGE           a page, named by id or by file
  --all          every page that needs citations or has any
  --plain        audit any Markdown files or folders, or with --all those of docs.include, into .jig/FINGERPRINTS.json
  --reason TEXT  why the sentences still hold. It is stored. Where wiki.toml has audit.required, it is needed for a
                 sentence whose code changed while the sentence did not

Examples:
  wiki audit invoices
  wiki audit invoices --reason "Only a local variable was renamed."
  wiki audit --plain README.md
  wiki audit --all`,

  async run(args) {
    const { flags, positionals, format, place } = parseCommand("audit", args, FLAGS);
    if (Boolean(flags.all) === positionals.length > 0) {
      throw misuse("audit needs either pages or --all", "For example: wiki audit invoices.");
    }
    const reason = flags.reason?.trim();
    if (reason === "") throw misuse("--reason is blank", "Say why the sentences still hold.");
    const audit = flags.plain ? (await import("../plain/audit.ts")).auditDocs : auditPages;
    try {
      return recorded(format, await audit(place, flags.all ? "all" : positionals, reason), reason);
    } catch (error) {
      if (error instanceof ReasonNeeded) return refused(format, error, place.root);
      throw error;
    }
  },
};

function recorded(format: Format, { isRequired, unwatched, ...audit }: Audit, reason: string | undefined): Output {
  const pages = audit.audited.length;
  const listed = isRequired && format !== "summary" ? audit.cleared : [];
  const lines = [
    ...listed.map(({ file, line, text, state }) => `${file}:${line}: cleared ${quote(text)} (${STATES[state]})`),
    ...unwatched.map((symbol) => `${symbol} is no longer defined there, so only that file's use of it is watched`),
    ...(reason !== undefined && audit.cleared.length === 0
      ? ["no sentence needed clearing, so no reason was stored"]
      : []),
    ...audit.audited.map((id) => `${id} audited on ${audit.date}`),
    `${plural(pages, "page")} audited`,
  ];
  return done(format, lines, { pages }, { ...audit, unwatched });
}

function refused(format: Format, { findings, message }: ReasonNeeded, root: string): Output {
  if (format === "text") return { stderr: wikiLines([...findings.map(describeFinding), message]), exitCode: 1 };
  const fix = "wiki audit PAGE --reason TEXT";
  return present(createReport("wiki", { findings: findings.map((finding) => ({ ...finding, fix })) }), format, {
    root,
  });
}
