export const PAGES = "docs/wiki/pages";
export const LIMITS =
  "export function retries() {\n  return 3;\n}\n\nexport const PAUSE = 5;\n\nexport const UNCITED = 9;\n";
export const FOOTNOTES = "[^r]: `src/limits.js` — `retries()`\n[^p]: `src/limits.js` — `PAUSE`\n";

const page = (body: string, more = "") => `+++\ntitle = "Limits"\nintent = "Limits spare a host."\n${more}+++\n${body}`;

export function wikiFiles(sentences: string, footnotes = FOOTNOTES) {
  return {
    "src/limits.js": LIMITS,
    "docs/wiki/wiki.toml": '[site]\nname = "App"\n[budget]\npage = 9000\n[[section]]\npages = ["goals", "limits"]\n',
    [`${PAGES}/goals.md`]: page("", "goals = false\n"),
    [`${PAGES}/limits.md`]: page(`${sentences}\n\n${footnotes}`),
  };
}
