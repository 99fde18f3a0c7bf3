import type { Token } from "markdown-it";
import { readPicture } from "../../markdown/links.ts";
import { markdown } from "../../markdown/parser.ts";
import { collapseSpace } from "../../markdown/words.ts";
import type { Page, PageSource } from "../../model/page.ts";
import { DRAFT_NOTICE } from "../article/article.ts";
import { copyPath, encodePath, pageFolder, rootFrom } from "../plan/addresses.ts";
import { pageTable } from "../plan/page-tables.ts";
import { goalsOn, type Site } from "../plan/site.ts";
import { resolveTarget } from "../plan/targets.ts";

/** A code span, to be passed over, or what opens an address and the address itself. */
const ADDRESS =
  /(?<![`\\])(`+)(?!`)[^]*?(?<!`)\1(?!`)|(\]\(\s*|^[ >]*\[(?!\^)[^\]\n]+\]:\s*)(<[^<>\n]*>|(?:[^\s()]+|\([^\s()]*\)){1,64})/gm;

const KEPT_AS_WRITTEN = new Set(["fence", "code_block", "comment"]);

/** A page for agents: its body as it was written, with links that lead to other copies. */
export function markdownCopy(site: Site, page: Page, tokens: Token[]): string {
  const root = rootFrom(pageFolder(page.id));
  const goals = goalsOn(site, page).map((goal) => `## ${copyLink(root, goal)}\n\n${markdownText(goal.intent)}`);
  const parts = [
    `# ${markdownText(page.title)}`,
    page.subtitle.trim() && `*${markdownText(page.subtitle)}*`,
    page.isApproved ? "" : `> **Draft.** ${DRAFT_NOTICE}`,
    markdownText(page.intent),
    rewriteBody(site, page, tokens, root).replace(/^\n+/, "").trimEnd(),
    ...goals,
  ];
  return `${parts.filter((part) => part !== "").join("\n\n")}\n`;
}

export function copyLink(root: string, { id, title }: PageSource): string {
  return `[${markdownText(title)}](${root}${encodePath(copyPath(id))})`;
}

/** A field on one line, where it cannot open a link, a tag or a cell. Code spans are kept as they are. */
export function markdownText(text: string): string {
  return collapseSpace(text).replace(/`[^`|]+`|[\\`*[\]<|]|^#/g, (found) => (found.length > 1 ? found : `\\${found}`));
}

/** The parser gives lines but no columns, so addresses are sought in the lines of each block that is not code. */
function rewriteBody(site: Site, page: Page, tokens: Token[], root: string): string {
  const lines = page.body.split("\n");
  const pictures = new Set(page.pictures.map(({ src }) => src));
  const retarget = (found: string, _ticks: string, opening?: string, written = ""): string => {
    if (opening === undefined) return found;
    const href = markdown.normalizeLink(markdown.utils.unescapeAll(written.replace(/^<(.*)>$/, "$1")));
    const name = pictures.has(href) ? readPicture(href, 0).name : undefined;
    return (
      opening +
      (name === undefined ? (copyHref(site, page, href, root) ?? written) : `${root}images/${encodePath(name)}`)
    );
  };
  // Of the blocks that open on one line, the innermost is last.
  const openingOn = new Map(tokens.flatMap((token) => (token.map ? [[token.map[0], token] as const] : [])));
  const cuts = [...new Set([0, lines.length, ...tokens.flatMap(({ map }) => map ?? [])])].sort((a, b) => a - b);
  const pieces = cuts.slice(0, -1).map((start, index) => {
    const { type = "", content = "" } = openingOn.get(start) ?? {};
    const written = lines.slice(start, cuts[index + 1]).join("\n");
    if (type === "table_marker") return tableOf(site, page, content, root);
    return KEPT_AS_WRITTEN.has(type) ? written : written.replace(ADDRESS, retarget);
  });
  return pieces.join("\n");
}

function copyHref(site: Site, page: PageSource, href: string, root: string): string | undefined {
  if (href.startsWith("#")) return undefined;
  const target = resolveTarget(site, page.id, href);
  if (target.kind === "page") return root + encodePath(copyPath(target.id)) + target.fragment;
  if (target.kind === "attachment") return root + encodePath(target.path) + target.fragment;
  if (target.kind === "local") return root + target.href;
  return target.kind === "outside" && target.href !== href ? target.href : undefined;
}

function tableOf(site: Site, page: PageSource, kind: string, root: string): string {
  const { headings, rows, totals } = pageTable(site, page, kind);
  if (rows.length === 0) return "";
  const row = (first: string, cells: string[]): string => `| ${[first, ...cells.map(markdownText)].join(" | ")} |\n`;
  const body = rows.map(({ page, cells }) => row(copyLink(root, page), cells)).join("");
  return `${row("Page", headings)}|${"---|".repeat(headings.length + 1)}\n${body}${totals ? row("Total", totals) : ""}`;
}
