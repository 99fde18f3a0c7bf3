import { posix } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { FOOTNOTE, page, PAGES, SETTINGS, wikiProject } from "../wiki.fixture.ts";
import { articleOf, filesOf } from "./site.fixture.ts";

const PICTURES = {
  "docs/wiki/images/PICTURES.toml": '["a b.png"]\n["unused.png"]\n',
  "docs/wiki/images/a b.png": "png",
  "docs/wiki/images/unused.png": "png",
};

async function render(body, frontMatter = "", others = {}, edition: "build" | "publish" = "build") {
  const pages = {
    kettle: page(body, frontMatter),
    "kettle/lid": page("## Hinge", 'title = "Lid"'),
    index: page("", 'title = "Home"'),
    ...others,
  };
  const files = await filesOf(await wikiProject(pages, { ...PICTURES, "docs/wiki/files/terms.pdf": "pdf" }), edition);
  return { files, html: articleOf(files["kettle/index.html"]!), copy: files["kettle/index.md"]! };
}

describe("an article", () => {
  test.concurrent.each([
    ["[x](kettle/lid.md#hinge)", '<a href="../kettle/lid/index.html#hinge">x</a>'],
    ["[x](index.md)", '<a href="../index.html">x</a>'],
    ["[x](#top)", '<a href="#top">x</a>'],
    ["[x](gone.md)", '<span class="dead" title="No such page">x</span>'],
    ["[x](../../../src/kettle.js)", '<a href="../../../../src/kettle.js">x</a>'],
    ["[x](../files/terms.pdf#page=2)", '<a href="../files/terms.pdf#page=2">x</a>'],
    ["[x](//host.example/a)", '<a href="https://host.example/a" class="outward"'],
    ['![Alt](../images/a%20b.png "Cap")', '<img src="../images/a%20b.png" alt="Alt"></a><figcaption>Cap</figcaption>'],
    ["![Far](https://host.example/a.png)", 'rel="noreferrer">Picture: Far</a>'],
    ["[![Far](https://host.example/a.png)](index.md)", '<a href="../index.html">Far</a>'],
    ["a <!-- hidden --> ~~b~~", "<p>a  <s>b</s></p>"],
    ["It is. {missing} `{missing}`", /is\.<sup class="missing"[^>]*>\[\?\]<\/sup> <code[^>]*>\{missing\}/],
    ["It is.[^nope]", ">[^nope]</sup>"],
    [`[x[^a]](index.md)\n\n${FOOTNOTE}`, '">x</a><sup><a class="cite"'],
    ["## `run_all`\n### Two", /<h2 id="run_all"><span id="s1">[^]*<h3 id="two"><span id="s1-1">/],
    ["```py\nreturn 1\n```", '<span class="hljs-keyword">return</span>'],
    ["```constructor\n<b>\n```", "<code>&lt;b&gt;\n</code>"],
    ["| a |\n|--:|\n| 1 |", '<td style="text-align:right">1</td>'],
    ["- a\n- b", "<li>a</li>"],
    ['<a name="old"></a>Tea', '<p><span id="old"></span>Tea</p>'],
    ["## Pour {#jug}", '<h2 id="jug"><span id="s1"></span><span id="pour-jug"></span>Pour <a href="#jug"'],
    ["> [!TIP]\n> Tea.", /<blockquote class="callout callout-tip">\s*<p class="callout-title">Tip<\/p>\s*<p>Tea/],
    [
      '!!! warning "*Hot*"\n    Tea.\nOut.',
      /<div class="callout callout-warning">\s*<p[^>]*><em>Hot[^]*Tea.<\/p>\s*<\/div>\s*<p>Out/,
    ],
    ["???+ note\n    Tea.", /<details class="callout callout-note" open="">\s*<summary[^>]*>Note</],
    [
      '<details onclick="x">\n<summary>More</summary>\n\nTea.\n</details>',
      /<details class="callout callout-details">\s*<summary[^>]*>More<\/summary>\s*<p>Tea.<\/p>\s*<\/details>/,
    ],
  ])("renders %j", async (body, expected) => {
    expect((await render(body)).html).toMatch(expected);
  });

  test("numbers citations by first use, and its infobox reuses the numbers", async () => {
    const infobox = '[[infobox]]\nrows = [{ label = "L", value = 5, note = "N", cite = ["A", "b"], missing = true }]';
    const { html } = await render(
      "One.[^b] Two.[^a][^b]\n\n[^a]: Alpha.\n[^b]: Beta.[^c]\n[^c]: Gamma.\n[^d]: Unused.",
      infobox,
    );
    const text = html.replace(/<[^>]+>/g, "").replace(/\s+/g, " ");
    expect(text).toContain("One.[1] Two.[2][1]");
    expect(text).toContain("L5[2][1][?]N");
    expect(text).toContain("References Beta.[3]↑ Alpha.↑ Gamma.↑");
    expect(text).not.toContain("Unused");
  });

  test("has contents from three headings up", async () => {
    expect((await render("## A\n### B\n#### C")).html).not.toContain("Contents");
    expect((await render("## A\n### B\n## C")).html).toMatch(/Contents[^]*href="#a"[^]*href="#b"[^]*href="#c"/);
  });

  test("is followed by its dates and counts", async () => {
    const wiki = await wikiProject({ kettle: page(`${"word ".repeat(251)}[^a] {missing}\n\n${FOOTNOTE}`) });
    wiki.write({
      "docs/wiki/UPDATED.toml": wiki
        .read("docs/wiki/UPDATED.toml")
        .replace(/updated = .*/g, 'updated = "2020-01-02"\naudited = "2020-03-04"'),
    });
    expect((await filesOf(wiki))["kettle/index.html"]).toMatch(
      /Updated 2020-01-02[^]*Audited 2020-03-04[^]*253 words, 2 minutes[^]*1 source cited, 1 claim with no source/,
    );
  });
});

test("a title's code is code in the sidebar and breadcrumbs, and plain where it cannot be", async () => {
  const { files } = await render("", 'title = "The `boil` step"\nsubtitle = "`a`"');
  expect(files["kettle/index.html"]).toContain("<title>The boil step · Kitchen</title>");
  for (const path of ["kettle/index.html", "assets/search.js"]) expect(files[path]).not.toContain("`");
  expect(files["kettle/index.html"]!.match(/The <code>boil<\/code> step/g)).toHaveLength(3);
});

test("a draft has a banner and a place in the sidebar, but none in search, categories or goals", async () => {
  const draft = page("Zebra.", 'title = "Sketch"\nstatus = "draft"\ncategories = ["Hot things!"]');
  const { files } = await render("", 'categories = ["Hot things!"]', { sketch: draft });
  expect(files["sketch/index.html"]).toContain("<strong>Draft.</strong>");
  expect(files["sketch/index.md"]).toContain("**Draft.**");
  expect(files["assets/navigation.js"]).toContain("Sketch");
  for (const listing of [
    files["assets/search.js"],
    articleOf(files["goals/index.html"]!),
    articleOf(files["category/hot-things/index.html"]!),
  ]) {
    expect(listing).toContain("kettle/index.html");
    expect(listing).not.toContain("sketch/index.html");
  }
});

test("a site carries only the pictures, PDFs and scripts that it uses", async () => {
  const carried = async (body) =>
    Object.keys((await render(body)).files).filter((path) => /^images|^files|mermaid/.test(path));
  expect(await carried("````md\n```mermaid\n```\n````\n\n[^unused]: ![x](unused.png)")).toEqual([]);
  expect(await carried("![x](<a b.png>) [y](../files/terms.pdf)\n```mermaid\npie\n```")).toEqual([
    "images/a b.png",
    "files/terms.pdf",
    "assets/mermaid.js",
    "assets/mermaid.LICENSE.txt",
  ]);
});

test("a PDF that is a link to another file is not carried", async () => {
  const wiki = await wikiProject({ kettle: page("[x](../files/a.pdf)") }, { ".env": "SECRET" });
  const files = await filesOf(wiki.link("docs/wiki/files/a.pdf", "../../../.env"), "publish");
  expect(Object.values(files).join()).not.toContain("SECRET");
});

describe("generated tables", () => {
  const member = (title, watts) =>
    page("", `title = "${title}"\nsubtitle = "a|b"\n[[infobox]]\nrows = [{ label = "Power", value = "${watts}" }]`);
  const members = { "kettle/base": member("Base", "2 kW"), "kettle/base/cord": member("Cord", "0") };
  const cells = (html) =>
    [...html.matchAll(/<tr>(.*)<\/tr>/g)].map(([, row]) => row.replace(/<\/t[hd]>/g, ";").replace(/<[^>]+>/g, ""));

  test.concurrent.each([
    ["family", '[family]\ntable = ["Power"]', ["Page;Power;", "Base;2 kW;", "Lid;;"]],
    ["family", "", ["Page;Subject;", "Base;a|b;", "Lid;;"]],
    ["family", "family = 5", ["Page;Subject;", "Base;a|b;", "Lid;;"]],
    [
      "index",
      '[index]\npages = "kettle/*"\ntotal = true\ncolumns = [{ heading = "S", field = "status" }, { heading = "N", count = true }, 7]',
      ["Page;S;N;", "Base;approved;1;", "Lid;approved;0;", "Total;;1;"],
    ],
    [
      "index",
      '[index]\npages = ["**/cord", "(x"]\ncolumns = [{ heading = "W", label = "Power" }]',
      ["Page;W;", "Cord;0;"],
    ],
    ["index", "", []],
  ])("{%s-table} with %j", async (kind, frontMatter, rows) => {
    const { html, copy } = await render(`{${kind}-table}`, frontMatter, members);
    expect(cells(html)).toEqual(rows);
    expect(html + copy).not.toContain("-table}");
  });

  test("are in the Markdown copy too", async () => {
    expect((await render("Parts:\n{family-table}\nEnd.", "", members)).copy).toContain(
      "| Page | Subject |\n|---|---|\n| [Base](../kettle/base/index.md) | a\\|b |\n| [Lid](../kettle/lid/index.md) |  |\n\nEnd.",
    );
  });
});

test("a Markdown copy links to other copies, and leaves code as it was", async () => {
  const body =
    '[a](kettle/lid.md#hinge "T") `[b](index.md)` [c][r]\n![p](<a b.png>)\n\n```\n[d](index.md)\n```\n\n| h |\n|---|\n| [e](index.md) |\n\n[r]: index.md';
  expect((await render(body, 'subtitle = "it [boils]"')).copy).toBe(
    "# Kettle\n\n*it \\[boils\\]*\n\nThe kettle boils water.\n\n" +
      '[a](../kettle/lid/index.md#hinge "T") `[b](index.md)` [c][r]\n![p](../images/a%20b.png)\n\n```\n[d](index.md)\n```\n\n| h |\n|---|\n| [e](../index.md) |\n\n[r]: ../index.md\n',
  );
});

test("llms.txt lists the copies by section, and a hosted site has a sitemap and repository links", async () => {
  const site = '[site]\nname = "K"\ntagline = "hot"\nurl = "https://k.example/w/"\ngithub = "https://code.example/k"\n';
  const wiki = await wikiProject(
    {
      kettle: page("[x](../../../src/kettle.js#L2)", 'subtitle = "boils"'),
      "kettle/lid": page("", 'title = "Lid"\nstatus = "draft"'),
    },
    { [SETTINGS]: `${site}[[section]]\ntitle = "A"\npages = ["kettle"]\n[[section]]\ntitle = "B"\npages = ["goals"]` },
  );
  const files = await filesOf(wiki, "publish");
  expect(files["llms.txt"]).toBe(
    "# K\n\n> hot\n\n## A\n\n- [Kettle](kettle/index.md): boils\n- [Lid](kettle/lid/index.md)\n\n## B\n\n- [Goals](goals/index.md)\n",
  );
  expect(files["sitemap.xml"]!.match(/(?<=<loc>)[^<]+/g)).toEqual([
    "https://k.example/w/kettle/",
    "https://k.example/w/goals/",
  ]);
  expect(files["kettle/index.html"]).toContain('href="https://code.example/k/blob/HEAD/src/kettle.js#L2"');
  expect(Object.values(files).join()).not.toMatch(/href="[^"]*index\.html/);
});

test.each(["build", "publish", "user"] as const)(
  "in the %s edition, every link leads to a file and an anchor",
  async (edition) => {
    const user = 'audience = "user"\ncategories = ["Файлы", "🎉"]';
    const body = `[a](100%25%20%23%3F.md#s1) [b](goals.md#kettle)[^a]\n\n## One\n## ???\n## One\n\n![p](<a b.png>)\n\n${FOOTNOTE}`;
    const pages = {
      goals: page("", `${user}\ngoals = false`),
      "c:é": page(body, user),
      "100% #?": page("## A", user),
      "100% #?/(x)": page("", user),
    };
    const files = await filesOf(await wikiProject(pages, PICTURES), edition);
    let links = 0;
    for (const [path, html] of Object.entries(files).filter(([path]) => path.endsWith(".html"))) {
      for (const [, href] of html.matchAll(/ (?:href|src)="([^"]*)"/g)) {
        const url = new URL(href!, `http://site.example/base/${path.split("/").map(encodeURIComponent).join("/")}`);
        const target = posix.relative("/base", decodeURIComponent(url.pathname).replace(/\/$/, "/index.html"));
        expect(Object.keys(files), `${href} in ${path}`).toContain(target);
        if (url.hash)
          expect(files[target], `${href} in ${path}`).toContain(`id="${decodeURIComponent(url.hash.slice(1))}"`);
        links += 1;
      }
    }
    expect(links).toBeGreaterThan(80);
  },
);

test("four times the pages make four times the site", async () => {
  const size = async (count) => {
    const ids = Array.from({ length: count }, (_, index) => `${index % 2 ? "goals/" : ""}p${1000 + index}`);
    const files = await filesOf(
      await wikiProject(Object.fromEntries(ids.map((id) => [id, page("Text.", 'categories = ["All"]')]))),
    );
    return Object.values(files).join("").length;
  };
  expect((await size(400)) / (await size(100))).toBeLessThan(4.05);
});

test("whatever a body holds, it renders, and only as elements of ours", async () => {
  const pieces = [
    "<script>",
    "<img src=x onerror=a>",
    "[",
    "](",
    ")",
    "![",
    "javascript:a",
    "https://h.example/",
    "index.md",
    "%",
    '"',
    "[^a]",
    "[^a]: ",
    "{missing}",
    "{family-table}",
    "<!--",
    "-->",
    "`",
    "```",
    "*",
    "|",
    "|-|",
    "## ",
    "> ",
    "- ",
    "\n",
    "\n\n",
    " ",
    "a",
    "\\",
    "&#0;",
    "\n<details>\n",
    '<a id="\'">',
    "{#a}",
    "\n!!! a ",
    "%00",
  ];
  const wiki = await wikiProject({ kettle: page() });
  await fc.assert(
    fc.asyncProperty(fc.array(fc.constantFrom(...pieces), { maxLength: 40, size: "max" }), async (parts) => {
      wiki.write({ [`${PAGES}/kettle.md`]: page(parts.join("")) });
      const files = await filesOf(wiki).catch(
        (error) => void expect(error.message).toMatch(/picture .*has no record/s),
      );
      fc.pre(files !== undefined);
      const tags = articleOf(files["kettle/index.html"]!).match(/<[^>]*>/g)!;
      expect(
        tags.filter(
          (tag) => /^<(script|img)|href="javascript/.test(tag) || !/^<\/?\w+( [\w-]+(="[^"]*")?)*>$/.test(tag),
        ),
      ).toEqual([]);
    }),
    { numRuns: 150 },
  );
});
