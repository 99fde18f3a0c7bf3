import { VERSION } from "@jig/core/internal";
import { project } from "@jig/testing";
import { checkWiki } from "./check.ts";
import { refreshedDates, writeDates } from "./model/dates.ts";
import { loadOutline } from "./model/load.ts";
import { locate } from "./model/place.ts";

export const PAGES = "docs/wiki/pages";
export const SETTINGS = "docs/wiki/wiki.toml";
/** Defines `[^a]`, and cites the source file that every `wikiProject` has. */
export const FOOTNOTE = "[^a]: `src/kettle.js` — `boil()` heats the water.";

/** An approved page. With no further front matter, its body starts on line 6. */
export function page(body = "", frontMatter = "") {
  const head = ['title = "Kettle"', 'intent = "The kettle boils water."', 'status = "approved"', frontMatter];
  const keys = [...frontMatter.matchAll(/^(title|intent|status) =/gm)].map(([key]) => key);
  const lines = head.filter((line) => line === frontMatter || !keys.some((key) => line.startsWith(key)));
  return `+++\n${lines.filter(Boolean).join("\n")}\n+++\n${body}\n`;
}

/** A wiki.toml that lists these pages. */
export function settings(ids: string[], more = "") {
  return `[site]\nname = "Kitchen"\n\n[[section]]\npages = ${JSON.stringify(ids)}\n\n[tool]\nversion = "${VERSION}"\n${more}\n`;
}

/**
 * A project whose wiki has these pages (by id, as whole files) and a goals page, with every date recorded.
 * `files` are added from the root and may replace any of that; `moreSettings` ends wiki.toml.
 */
export async function wikiProject(
  pages: Record<string, string>,
  files: Record<string, string> = {},
  moreSettings = "",
) {
  const all = { goals: page("", 'title = "Goals"\ngoals = false'), ...pages };
  const listed = Object.keys(all).filter((id) => !id.includes("/"));
  const made = project({
    "src/kettle.js": "export function boil() {\n  return 100;\n}\n",
    [SETTINGS]: settings(listed, moreSettings),
    ...Object.fromEntries(Object.entries(all).map(([id, text]) => [`${PAGES}/${id}.md`, text])),
    ...files,
  });
  const place = locate({ root: made.root });
  const recordDates = async () => writeDates(place, refreshedDates(await loadOutline(place)));
  await recordDates();
  const checkAll = (...names: string[]) => checkWiki({ root: made.root, pages: names });
  /** Few tests audit their pages, so this leaves out the warning about that. */
  const check = async (...names: string[]) => {
    const report = await checkAll(...names);
    const findings = report.findings.filter(({ code, severity }) => code !== "PAGE_UNAUDITED" || severity === "error");
    return { ...report, findings };
  };
  return Object.assign(made, { place, recordDates, check, checkAll });
}

/** `line CODE` for each finding of a wiki with one page of this body, which may cite `[^a]`. Lines count in the body. */
export async function faultsIn(body: string, pages: Record<string, string> = {}, moreSettings = "") {
  const wiki = await wikiProject({ kettle: page(`${body}\n\n${FOOTNOTE}`), ...pages }, {}, moreSettings);
  return (await wiki.check()).findings.map(({ line = 0, code }) => `${line - 5} ${code}`);
}
