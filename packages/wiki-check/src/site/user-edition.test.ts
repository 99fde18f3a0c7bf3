import { expect, test } from "vitest";
import { page, SETTINGS, wikiProject } from "../wiki.fixture.ts";
import { escapeHtml } from "./shared/escape.ts";
import { articleOf, filesOf } from "./site.fixture.ts";

const USER = 'audience = "user"';

/** Everything internal in it has "secret" in its name or text. */
function mixedWiki() {
  const guide = `See [the rest](secret.md#a "secret"), [code](../../../src/secret.js) and [parts](staff/parts.md).[^secret] {missing}
<!-- secret -->

![Shown](shown.png)

{family-table}

{index-table}

[^secret]: \`src/secret.js\` — \`secret()\` ![x](secret-note.png) [y](../files/secret.pdf)

[unused]: secret.md`;
  const tables =
    '[family]\ntable = ["Open", "secret label"]\n[index]\npages = "**"\ncolumns = [{ heading = "N", count = true }]';
  const groups = `[[infobox]]\nrows = [{ label = "Open", value = "yes", missing = true }, { label = "secret label", value = "secret", audience = "Internal" }, { label = "secret", audience = "staff" }]
[[infobox]]\ngroup = "secret"\naudience = "internal"\nrows = [{ label = "secret label", value = "secret" }]`;
  const internal = page(
    "secret ![x](secret.png)\n```mermaid\npie\n```",
    'title = "secret"\nintent = "secret"\ncategories = ["secret", "Help"]',
  );
  const pictures = ["shown.png", "secret.png", "secret-note.png"];
  return wikiProject(
    {
      goals: page("", `title = "Goals"\ngoals = false\n${USER}`),
      index: internal,
      secret: internal,
      staff: internal,
      "staff/parts": page("", `title = "Parts"\n${USER}`),
      guide: page(guide, `title = "Guide"\ncategories = ["Help"]\n${USER}\n${tables}`),
      "guide/open": page("", `title = "Open"\n${USER}\n${groups}`),
      "guide/secret": internal,
    },
    {
      [SETTINGS]: `[site]\nname = "K"\nurl = "https://k.example"\ngithub = "https://code.example/secret"
[[section]]\ntitle = "secret"\npages = ["index", "secret"]\ncategories = ["secret"]
[[section]]\ntitle = "Start"\npages = ["guide", "staff", "goals"]\ncategories = ["secret", "Help"]`,
      "src/secret.js": "export function secret() {}\n",
      "docs/wiki/files/secret.pdf": "secret",
      "docs/wiki/images/PICTURES.toml": pictures.map((name) => `["${name}"]\nblessed = "secret"`).join("\n"),
      ...Object.fromEntries(pictures.map((name) => [`docs/wiki/images/${name}`, name])),
    },
  );
}

const leaking = (files) => Object.keys(files).filter((path) => /secret/i.test(path + files[path]));

test("nothing internal is in any file or file name", async () => {
  const wiki = await mixedWiki();
  expect(leaking(await filesOf(wiki, "publish"))).toEqual(
    expect.arrayContaining([
      "assets/search.js",
      "assets/navigation.js",
      "goals/index.html",
      "guide/open/index.html",
      "sitemap.xml",
    ]),
  );
  const files = await filesOf(wiki, "user");
  expect(leaking(files)).toEqual([]);
  expect(
    Object.keys(files)
      .filter((path) => !/^assets\/(wiki|icon|search|navigation)/.test(path))
      .sort(),
  ).toEqual([
    "category/help/index.html",
    "goals/index.html",
    "guide/index.html",
    "guide/open/index.html",
    "images/shown.png",
    "index.html",
    "pages.html",
    "sitemap.xml",
    "staff/parts/index.html",
  ]);
  expect(files["guide/index.html"]! + files["guide/open/index.html"]).not.toMatch(
    /<sup|References|[Aa]udited|cited|Intent|Markdown/,
  );
});

test("what is meant for users is all there", async () => {
  const files = await filesOf(await mixedWiki(), "user");
  const guide = articleOf(files["guide/index.html"]!);
  expect(guide).toContain('See the rest, code and <a href="../staff/parts/index.html">parts</a>.</p>');
  expect(guide).toContain(">Open</a></td><td>yes</td>");
  expect(guide).toContain(">Guide</a></td><td>1</td>");
  for (const path of ["index.html", "goals/index.html"])
    expect(articleOf(files[path]!)).toMatch(/Guide[^]*Open[^]*Parts/);
  expect(files["assets/navigation.js"]).toMatch(/Guide.*Open.*Parts.*Goals.*Help/);
});

const userFiles = async (body, frontMatter = "") =>
  filesOf(await wikiProject({ a: page(body, `${USER}\n${frontMatter}`.trim()) }), "user");

test.each([
  ["Tea. <!-- secret\n\nsecret --> Hot.", "", 7, "does not end in its own paragraph"],
  ["<!-- secret\n\nsecret --> Hot.", "", 7, "does not end in its own paragraph"],
  ["- Tea.\n  <!-- secret", "", 8, "does not end in its own paragraph"],
  ["| a | b |\n|---|---|\n| <!-- secret | secret --> |", "", 9, "does not end in its own paragraph"],
  ["[^a]: x <!-- y\n\nsecret -->", "", 7, "does not end in its own paragraph"],
  ["Tea.[^a]\n\n[^a]: `a.js` calls\nthe secret", "", 10, "no part of the footnote [^a]"],
  ["[^a]: `a.js`\n    calls\n- the secret", "", 9, "no part of the footnote [^a]"],
  ["> [^a]: `a.js`\nthe secret", "", 8, "no part of the footnote [^a]"],
  ["", 'hatnote = "Tea <!-- secret -->"', 6, "hides nothing in front matter"],
  ["", '[[infobox]]\nrows = [{ value = "<!-- secret -->" }]', 7, "hides nothing in front matter"],
  ["", '[[infobox]]\nrows = [{ value = "secret", audiance = "internal" }]', 7, "`audiance` is no known key"],
  ["", '[[infobox]]\nAudience = "internal"', 7, "`Audience` is no known key"],
])("it stops at %j %j", async (body, frontMatter, line, reason) => {
  await expect(userFiles(body, frontMatter)).rejects.toMatchObject({
    name: "Stoppage",
    line,
    message: expect.stringContaining(reason),
  });
});

test.each([
  "Write `<!--`, \\<!-- or &lt;!-- there. <!-- secret\nsecret -->",
  "[^a]: secret\n[^b]: secret\n## Next\n[^c]: secret\n\nTea.",
  "- Tea.\n  [^a]: secret\n- Milk.",
  "!!! note\n\n    <!-- secret\n\n    secret -->\n    [^a]: secret",
])("it neither stops at %j nor leaks", async (body) => {
  expect(leaking(await userFiles(body))).toEqual([]);
});

test("a diagram loses its comments, and nothing else", async () => {
  const kept = [
    '---\nconfig: { a: "b #c" } ',
    "---",
    '%%{init: {\n"theme": "base"}}%%',
    "flowchart LR",
    'a["5 %% 2"] --> b',
  ];
  const comments = ["# secret", "", "", '\n  %% a "secret"\n%%{ secret\nsecret }%%', " %% secret"];
  const files = await userFiles(`~~~mermaid\n${kept.map((line, index) => line + comments[index]).join("\n")}\n~~~`);
  const html = articleOf(files["a/index.html"]!);
  expect(html).not.toContain("secret");
  for (const line of kept) expect(html).toContain(escapeHtml(line));
});
