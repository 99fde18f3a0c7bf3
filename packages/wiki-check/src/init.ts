import { existsSync, lstatSync } from "node:fs";
import { basename, join } from "node:path";
import { isDirectory, VERSION, writeAtomic } from "@jig/core/internal";
import { DATES_NAME, refreshedDates, writeDates } from "./model/dates.ts";
import { loadOutline, pageNames } from "./model/load.ts";
import { wikiFile, type Place } from "./model/place.ts";
import { readSettings, SETTINGS_NAME } from "./model/settings.ts";
import { tomlString } from "./model/toml-edit.ts";

const INDEX = `+++
title = "Home"
intent = "The front page sends each reader to the page that answers the question."
status = "approved"
goals = false
+++

Each page describes one part of the project, and each sentence cites the code that makes it true. [Goals](goals.md)
gathers what every part is for.

## Adding a page

Write a file such as \`pages/exports.md\`, and list \`"exports"\` in \`wiki.toml\`. Hold its sentences against
their code, then run \`wiki audit exports\` and \`wiki check\`.

\`\`\`markdown
+++
title = "Exports"
intent = "Exports hand the figures to a spreadsheet."
status = "approved"
+++

An export is a CSV file.[^csv] It holds at most 10,000 rows. {missing}

[^csv]: \`src/export.js\` — \`toCsv()\` joins the cells.
\`\`\`
`;

const GOALS = `+++
title = "Goals"
intent = "The goals page gathers the intent of every approved page, so that all can be read in one sitting."
status = "approved"
goals = false
+++
`;

/** Writes those files of a sound wiki that are absent, and returns their paths from the root. It overwrites nothing. */
export async function initWiki(place: Place, name: string = basename(place.root) || "Wiki"): Promise<string[]> {
  const isNew = !existsSync(join(place.folder, SETTINGS_NAME));
  const wantsIndex = isNew || readSettings(place).sections.some(({ pages }) => pages.includes("index"));
  const files = {
    ...(isNew ? { [SETTINGS_NAME]: settings(name, topPages(place)), ".gitignore": "/site/\n" } : {}),
    ...(wantsIndex ? { "pages/index.md": INDEX } : {}),
    "pages/goals.md": GOALS,
  };
  const isAbsent = (file: string): boolean => !lstatSync(join(place.folder, file), { throwIfNoEntry: false });
  const written = Object.entries(files).flatMap(([file, text]) => {
    if (!isAbsent(file)) return [];
    writeAtomic(join(place.folder, file), text);
    return [file];
  });
  if (isAbsent(DATES_NAME)) {
    writeDates(place, refreshedDates(await loadOutline(place)));
    written.push(DATES_NAME);
  }
  return written.map((file) => wikiFile(place, file));
}

/** Pages that are there already and have no parent, which a section must list. */
function topPages({ folder }: Place): string[] {
  const names = new Set(isDirectory(join(folder, "pages")) ? pageNames(join(folder, "pages")) : []);
  const hasParent = (name: string): boolean => name.includes("/") && names.has(name.replace(/\/[^/]*$/, ".md"));
  return [...names].filter((name) => !hasParent(name)).map((name) => name.slice(0, -".md".length));
}

function settings(name: string, pages: string[]): string {
  return `[site]
name = ${tomlString(name)}

# A group of the sidebar. A page that is listed brings the pages below it.
[[section]]
title = "Start"
pages = [${[...new Set(["index", "goals", ...pages])].map(tomlString).join(", ")}]

# The most words in a page, in an intent, and in all intents together.
[budget]
page = 500
intent = 120
goals = 3500

# Each cited sentence must have been audited as it stands, or \`wiki check\` fails.
[audit]
required = true

[tool]
version = ${tomlString(VERSION)}
`;
}
