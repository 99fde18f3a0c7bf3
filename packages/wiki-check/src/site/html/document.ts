import type { PageSource } from "../../model/page.ts";
import { OWN_FILES } from "../files.ts";
import { folderHref, rootFrom } from "../plan/addresses.ts";
import type { Navigation } from "../plan/navigation.ts";
import { webAddress, type Site } from "../plan/site.ts";
import { escapeHtml, field, fieldText } from "../shared/escape.ts";
import { renderSidebar } from "../shared/sidebar.ts";
import { link, OUTWARD, pageLink, wrap } from "./pieces.ts";

/** One HTML page of the site, without what all of them share. */
export interface Sheet {
  folder: string;
  title: string;
  description?: string;
  /** The folder whose entry the sidebar marks, where it is not this page's own. Null for none. */
  listedAs?: string | null;
  /** The pages above it, outermost first. */
  trail?: PageSource[];
  /** Keeps it out of search engines. */
  isUnlisted?: boolean;
  article: string;
}

/** Has the browser refuse whatever a diagram, or a fault of ours, might load or run. Mermaid needs inline styles. */
const POLICY =
  "default-src 'none'; script-src 'self' file:; style-src 'self' file: 'unsafe-inline'; img-src 'self' file: data:; connect-src 'self'; base-uri 'none'";

export function renderDocument(site: Site, navigation: Navigation, sheet: Sheet): string {
  const { folder, title, description, listedAs = folder, trail = [] } = sheet;
  const { name } = site.wiki.settings.site;
  const root = rootFrom(folder);
  const current = listedAs === null ? undefined : folderHref(site.edition, listedAs);
  const crumbs = [link(folderHref(site.edition, "", root), escapeHtml(name))];
  for (const page of trail) if (page.id !== "index") crumbs.push(pageLink(site, root, page));
  const isFront = listedAs === "" && folder === "";
  const breadcrumbs = isFront ? "" : [...crumbs, field(title)].map((crumb) => `<span>${crumb}</span>`).join("");
  const head = [
    description ? `<meta name="description" content="${escapeHtml(fieldText(description))}">\n` : "",
    sheet.isUnlisted ? '<meta name="robots" content="noindex">\n' : "",
  ];
  return `<!doctype html>
<html lang="en" data-root="${root}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title === name ? name : `${fieldText(title)} · ${name}`)}</title>
${head.join("")}<link rel="icon" href="${root}${OWN_FILES.icon}">
<link rel="stylesheet" href="${root}${OWN_FILES.styleSheet}">
<script src="${root}${OWN_FILES.script}"></script>
<script src="${root}${OWN_FILES.navigation}" defer blocking="render"></script>
</head>
<body>
<a class="skip" href="#page:main">Skip to the text</a>
${renderBar(site, root)}<div class="frame">
<nav class="sidebar" id="page:sidebar" aria-label="Pages"${current === undefined ? "" : ` data-current="${current}"`}>${renderSidebar(navigation.around(current), root, current)}</nav>
<main id="page:main" tabindex="-1">
${wrap('nav class="breadcrumbs" aria-label="Breadcrumbs"', breadcrumbs)}<article dir="auto">
${sheet.article}</article>
</main>
</div>
</body>
</html>
`;
}

function renderBar({ wiki, edition }: Site, root: string): string {
  const { name, tagline, github } = wiki.settings.site;
  const repository = edition.showsInternals ? webAddress(github) : undefined;
  return `<header class="bar">
<a class="tool icon menu" href="#page:sidebar" aria-label="Pages"></a>
<div class="brand">${link(folderHref(edition, "", root), escapeHtml(name))} ${wrap("span", escapeHtml(tagline))}</div>
${repository ? wrap('span class="repository"', link(repository, "Repository", OUTWARD)) : ""}<button class="tool icon find needs-js" aria-label="Search"><span>Search</span><kbd>/</kbd></button>
<button class="tool icon theme needs-js" aria-label="Dark theme"></button>
</header>
`;
}
