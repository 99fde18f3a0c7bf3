import { toLf } from "@jig/core/internal";

/** One unindented line of a summary, with the indented ones below it. */
export interface SummaryEntry {
  /**
   * A linter's verdict is `errors`, `warnings` or `clean` (with a base: nothing new). `errors` is also a probe
   * that `fail_on` names, `advisory` any other that found something, `skipped` one that did not run,
   * `ungraded` a part with no verdict, and `note` is context.
   */
  kind: "errors" | "warnings" | "clean" | "advisory" | "skipped" | "ungraded" | "note" | "unknown";
  /** The linter or probe. */
  source: string;
  /** The project's folder, where the summary is of several. */
  project?: string;
  text: string;
  details: string[];
  /** The places that it names, in order. */
  places: { file: string; line: number }[];
}

/** What follows `source: `. The first that matches decides. */
const SHAPES: [RegExp, SummaryEntry["kind"]][] = [
  [/^could not grade\b/, "ungraded"],
  [/^(\d+ (new )?finding\(s\)|findings reported\b)/, "errors"],
  [/^\d+ (new )?warning\(s\)/, "warnings"],
  [/^(clean — no findings|no new findings)/, "clean"],
  [/^skipped\b/, "skipped"],
  [/^[\d.]+% \(0 clones\)/, "note"],
  [
    /^([\d.]+% \(\d+ clones?\)|\d+ (function|clone|file|type diagnostic|new suppression comment|linter settings file|secret)\(s\))/,
    "advisory",
  ],
];

const NOTE =
  /^(projects|base|differs|not (shown|checked|linted|applicable)|measured, nothing [a-z ]+|advice on unchanged (files|code), left out): /;

/** Reads the text that `code-health check` prints. */
export function parseSummary(summary: string): SummaryEntry[] {
  const blocks: string[][] = [];
  for (const line of toLf(summary.replace(/^\ufeff/, "")).split("\n")) {
    if (line.trim() === "") continue;
    if (/^\s/.test(line) && blocks.length > 0) blocks.at(-1)?.push(line.trim());
    else blocks.push([line.trim()]);
  }
  return blocks.map(([text = "", ...details]) => {
    const [, project, source = "", rest = ""] = /^(?:\[(.*?)\] )?(.*?): (.*)$/.exec(text.slice(0, 2000)) ?? [];
    const kind = SHAPES.find(([shape]) => shape.test(rest))?.[1] ?? (NOTE.test(text) ? "note" : "unknown");
    return {
      kind,
      source,
      ...(project === undefined ? {} : { project }),
      text,
      details,
      places: placesIn(rest, details),
    };
  });
}

function placesIn(headline: string, details: string[]): SummaryEntry["places"] {
  const top = /; top: (.*)/.exec(headline)?.[1] ?? "";
  // A function's place is in brackets after its name; a clone's stands alone.
  const listed = top.matchAll(/\d > \d/.test(top) ? /(?:^|\), )\S+ \((.+?):(\d+), /g : /(?:^|, )(.+?):(\d+)(?=, |$)/g);
  const leading = details
    .filter((line) => !/^(\d+ (copies|lines)|checked|exited) /.test(line))
    .map((line) => /^(.+?):(\d+) /.exec(line));
  const places = [...listed, ...leading].flatMap((match) =>
    match ? [{ file: match[1] ?? "", line: Number(match[2]) }] : [],
  );
  return [...new Map(places.map((place) => [`${place.file}:${place.line}`, place])).values()];
}
