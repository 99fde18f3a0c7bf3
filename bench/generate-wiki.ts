import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { VERSION } from "@jig/core/internal";

const PAGES_PER_AREA = 50;
/** As in a real project, several pages cite one source file. */
const PAGES_PER_FILE = 5;

const THINGS = ["invoice", "ledger", "receipt", "refund", "order", "parcel", "account", "report", "schedule", "quota"];
const ACTORS = ["worker", "scheduler", "importer", "gateway", "exporter", "cache", "router"];
const VERBS = ["validates", "stores", "retries", "signs", "archives", "locks", "sends", "merges", "prices"];
const STEPS = ["load", "check", "save"];

/** Writes a project whose sound wiki has this many pages of about 2.3 kB, each citing functions that exist. */
export function generateWiki(root: string, pages: number): void {
  const write = (file: string, text: string): void => {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), text);
  };
  const numbers = Array.from({ length: pages - 2 }, (_, number) => number);
  for (const number of numbers) {
    write(`docs/wiki/pages/${idOf(number)}.md`, page(number));
    if (number % PAGES_PER_FILE === 0) {
      write(
        sourceOf(number),
        numbers
          .slice(number, number + PAGES_PER_FILE)
          .map(code)
          .join("\n"),
      );
    }
  }
  const areas = numbers.filter((number) => number % PAGES_PER_AREA === 0).map(idOf);
  for (const id of ["index", "goals"]) {
    write(
      `docs/wiki/pages/${id}.md`,
      `+++\ntitle = "${id}"\nintent = "A way in."\nstatus = "approved"\ngoals = false\n+++\n`,
    );
  }
  write(
    "docs/wiki/wiki.toml",
    `[site]\nname = "Billing"\n\n[[section]]\ntitle = "Areas"\npages = ${JSON.stringify(["index", "goals", ...areas])}\n\n` +
      `[budget]\ngoals = ${pages * 30}\n\n[tool]\nversion = "${VERSION}"\n`,
  );
}

function idOf(number: number): string {
  const area = `area-${Math.floor(number / PAGES_PER_AREA)}`;
  return number % PAGES_PER_AREA === 0 ? area : `${area}/topic-${number}`;
}

function sourceOf(number: number): string {
  return `src/area-${Math.floor(number / PAGES_PER_AREA)}/part-${Math.floor(number / PAGES_PER_FILE)}.ts`;
}

function code(number: number): string {
  const steps = STEPS.map(
    (step) => `export function ${step}${number}(items: number[]): number[] {
  return items.filter((item) => item < LIMIT_${number}).map((item) => item + ${step.length});
}
`,
  );
  return [`export const LIMIT_${number} = ${number + 10};\n`, ...steps].join("\n");
}

function page(number: number): string {
  let seed = number + 1;
  const pick = (words: string[]): string => words[(seed = (seed * 48271) % 2147483647) % words.length] ?? "";
  const claim = (): string => `The ${pick(ACTORS)} ${pick(VERBS)} each ${pick(THINGS)}`;
  const mark = (): string => `[^${pick(STEPS)}]`;
  const area = `area-${Math.floor(number / PAGES_PER_AREA)}.md`;
  const link = number % PAGES_PER_AREA === 0 ? "area-0.md" : `../${area}`;
  const footnotes = STEPS.map(
    (step) => `[^${step}]: \`${sourceOf(number)}\` — \`${step}${number}()\` drops what is
    over \`LIMIT_${number}\`, and returns the rest.`,
  );
  return `+++
title = "Topic ${number}"
subtitle = "the life of one ${pick(THINGS)}"
status = "approved"
categories = ["${pick(THINGS)}"]
intent = "${claim()} so that no ${pick(THINGS)} is lost between two runs."

[[infobox]]
group = "Limits"
rows = [
  { label = "Batch", value = "${number + 10} items", cite = "load" },
  { label = "Timeout", value = "30 seconds", cite = "check" },
]
+++

${claim()} once a minute, in batches of \`${number + 10}\`.[^load] **${claim()}
before the next batch starts**, so a crash loses one batch at most.[^check] ${claim()}
(e.g. a late ${pick(THINGS)}) on the following run.[^save] The wider flow is on [its area](${link}#limits).

## Order of work

${claim()} in the order of arrival, and never skips one.${mark()} ${claim()}
under a lock that lasts 30 seconds.${mark()} A second ${pick(ACTORS)} waits for that lock and then reads the
${pick(THINGS)} again, because the first may have changed it.${mark()}

- ${claim()} that has a *valid* signature.${mark()}
- ${claim()} that arrived before midnight.${mark()}
- ${claim()} that an operator released by hand.${mark()}

## Limits

| Limit | Value | When it is passed |
|---|---|---|
| Batch size | \`${number + 10}\` | the rest waits for the next run${mark()} |
| Attempts | 3 | the ${pick(THINGS)} goes to the dead queue${mark()} |
| Age | 14 days | the ${pick(ACTORS)} archives it${mark()} |

### Failures

${claim()} up to three times, with a pause that doubles.${mark()} After the third failure the
${pick(ACTORS)} writes one line to the log and moves on to the next ${pick(THINGS)}.${mark()}

An operator can put a failed ${pick(THINGS)} back in the queue, and its count of attempts then starts from zero.${mark()}
${claim()} only once, even when two operators release it in the same minute.${mark()} The log
keeps the name of the operator and the time of the release for 90 days.${mark()}

\`\`\`ts
const kept = load${number}([1, 2, 3]);
save${number}(check${number}(kept));
\`\`\`

${footnotes.join("\n")}
`;
}
