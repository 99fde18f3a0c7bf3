import { resolve } from "node:path";
import { listSome, misuse, placeOf, plural, type Format, type Output } from "@jig/core/internal";
import { reportLines } from "../model/counts.ts";
import { buildSite, type BuiltSite } from "../site/build-site.ts";
import { EDITIONS } from "../site/edition.ts";
import { parseCommand } from "./command.ts";
import { done } from "./outcome.ts";

const MOST_NAMED = 10;

/** Runs a command that builds into the folder that it is given. */
export async function buildInto(name: "publish" | "user", args: string[]): Promise<Output> {
  const { positionals, format, place } = parseCommand(name, args, {}, 1);
  const [out] = positionals;
  if (!out) throw misuse("no output folder was named", `For example: wiki ${name} public.`);
  return built(format, await buildSite(place, EDITIONS[name], resolve(out)));
}

/** What a build reports. `url` is where it is being served. */
export function built(format: Format, site: BuiltSite, url?: string): Output {
  const { wiki, shown, out, strays, replaced, internalLinks } = site;
  const pages = [...wiki.pages.values()].filter(({ id }) => shown.has(id));
  const drafts = pages.filter(({ isApproved }) => !isApproved).map(({ id }) => id);
  const lines = reportLines(wiki, pages);
  if (drafts.length > 0) lines.push(`${plural(drafts.length, "draft")}: ${drafts.join(", ")}`);
  if (strays.length > 0) {
    const named = strays.slice(0, MOST_NAMED).join(", ") + (strays.length > MOST_NAMED ? ", …" : "");
    lines.push(`${plural(strays.length, "file")} left in place that no build is known to have written: ${named}`);
  }
  if (replaced.length > 0) lines.push(`replaced, though not as a build left them: ${listSome(replaced, MOST_NAMED)}`);
  for (const link of internalLinks) {
    lines.push(
      `${placeOf(link)}: the link to the internal page ${link.page} is gone, but users can read its text, “${link.text}”`,
    );
  }
  if (pages.length === 0) lines.push('no page has audience = "user"');
  lines.push(`${plural(pages.length, "page")} written to ${out}`);
  if (url !== undefined) lines.push(`serving ${url} until Ctrl-C`);
  // A summary has room for the outcome, and not for a line about each page.
  return done(
    format,
    format === "summary" ? lines.slice(pages.length) : lines,
    { pages: pages.length },
    { out, drafts, strays, replaced, internalLinks, url },
  );
}
