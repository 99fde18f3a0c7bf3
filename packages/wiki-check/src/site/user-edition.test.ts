import { expect, test } from "vitest";
import { page, SETTINGS, wikiProject } from "../wiki.fixture.ts";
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
  const groups = `[[infobox]]\nrows = [{ label = "Open", value = "yes", missing = true }]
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
