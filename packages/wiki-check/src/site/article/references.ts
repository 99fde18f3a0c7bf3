import { posix } from "node:path";
import { plural } from "@jig/core/internal";
import type { Excerpt } from "../../citations/excerpts.ts";
import type { Highlight } from "../html/highlight.ts";
import { link, wrap } from "../html/pieces.ts";
import { escapeHtml } from "../shared/escape.ts";
import type { CitedCode } from "../cited-code.ts";
import { DOUBTS, type Doubt } from "./doubts.ts";
import { REFERENCES } from "./marks.ts";

/** A footnote, with the code that it cites. */
export interface Reference extends CitedCode {
  html: string;
}

/** Bounds what each citation adds to a page. */
const MOST = { lines: 40, columns: 240 };

export function renderReferences(references: Reference[], highlight: Highlight): string {
  if (references.length === 0) return "";
  const items = references.map(({ html, excerpts, doubt }, index) => {
    const back = link(`#mark:${index + 1}`, "↑", 'class="back" aria-label="Back to the text"');
    // Changed code has its badge on the excerpt.
    const badge = doubt && doubt !== "changed" ? badgeOf(doubt) : "";
    const code = excerpts.map((excerpt) => renderExcerpt(excerpt, highlight)).join("");
    return `<li id="ref:${index + 1}">${html.replace(/(<\/p>\n)?$/, `${badge}${back}$1`)}${code}</li>\n`;
  });
  return `<h2 id="${REFERENCES}">References</h2>\n${wrap('ol class="references"', items.join(""))}`;
}

function renderExcerpt({ path, symbol, startLine, text, changed }: Excerpt, highlight: Highlight): string {
  const badge = changed ? badgeOf("changed") : "";
  const name = symbol ? ` · ${escapeHtml(symbol)}` : "";
  if (text.trim() === "") return changed ? `<div class="excerpt"><p>${escapeHtml(path)}${name}${badge}</p></div>` : "";

  const lines = text.trimEnd().split("\n");
  const shown = outdent(lines.slice(0, MOST.lines)).map((line) =>
    line.length > MOST.columns ? `${line.slice(0, MOST.columns)}…` : line,
  );
  const range = lines.length > 1 ? `${startLine}–${startLine + lines.length - 1}` : startLine;
  const numbers = `<pre class="numbers" aria-hidden="true">${shown.map((_, index) => startLine + index).join("\n")}</pre>`;
  const code = highlight(shown.join("\n"), posix.extname(path).slice(1) || posix.basename(path));
  const rest = lines.length > shown.length ? `<p>… and ${plural(lines.length - shown.length, "more line")}</p>` : "";
  const summary = `<summary>${escapeHtml(path)}:${range}${name}${badge}</summary>`;
  return `<details class="excerpt">${summary}<div class="code">${numbers}<pre tabindex="0"><code>${code}</code></pre></div>${rest}</details>`;
}

function badgeOf(doubt: Doubt): string {
  return ` <span class="badge">${DOUBTS[doubt].badge}</span>`;
}

function outdent(lines: string[]): string[] {
  const indent = Math.min(...lines.map((line) => line.search(/\S/)).filter((column) => column >= 0));
  return lines.map((line) => line.slice(indent));
}
