import { escapeHtml } from "../shared/escape.ts";

/** Code as HTML. `language` is a fence's name for it, or a file's extension. */
export type Highlight = (code: string, language: string) => string;

/** Longer code is shown plain: some grammars take quadratic time. */
const LONGEST = 50_000;

export async function loadHighlighter(): Promise<Highlight> {
  const [{ default: highlighter }, { default: dockerfile }] = await Promise.all([
    import("highlight.js/lib/common"),
    import("highlight.js/lib/languages/dockerfile"),
  ]);
  highlighter.registerLanguage("dockerfile", dockerfile);
  // Many pages cite the same definition.
  const known = new Map<string, string>();
  return (code, language) => {
    if (code.length > LONGEST || !highlighter.getLanguage(language)?.name) return escapeHtml(code);
    const key = `${language}\n${code}`;
    const html = known.get(key) ?? highlighter.highlight(code, { language, ignoreIllegals: true }).value;
    known.set(key, html);
    return html;
  };
}
