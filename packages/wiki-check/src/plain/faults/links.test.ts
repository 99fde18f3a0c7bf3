import { execFileSync } from "node:child_process";
import { needs } from "@jig/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { docsProject, places } from "../plain.fixture.ts";
import { readDoc } from "../read/document.ts";

describe("by GitHub's rules", () => {
  const PROJECT = {
    "docs/guide.md":
      '# Set-up & `use`\n\n## Café\n\n## Café\n\n<a name="old"></a>\n\n<h2 align="center">In HTML</h2>\n',
    "docs/README.md": "# Docs\n",
    "docs/my notes.md": "# Notes\n",
    "src/a.js": "",
    ".gitignore": "dist/\n",
    ".gitmodules": '[submodule "lib"]\n\tpath = vendor/lib\n',
  };

  test("sound links, and what only looks like a link, pass", async () => {
    const links = [
      ...["set-up--use", "café", "caf%C3%A9-1", "old", "in-html", "OLD", "user-content-old", "top"].map(
        (id) => `docs/guide.md#${id}`,
      ),
      ...["docs", "docs/#docs", "/src/a.js#L3", "./src/a.js?raw=1", "docs/my%20notes.md", "<docs/my notes.md>", "#"],
      ...[
        "https://example.com/x.md",
        "mailto:a@b.c",
        "../../issues",
        "/pricing",
        "{{base}}/x.md",
        "…",
        "url",
        "DOCS_URL",
        "dist/a.html",
        "vendor/lib",
      ],
    ];
    const others = [
      "`[a](no.md)`",
      "```\n[a](no.md)\n```",
      "    [a](no.md)",
      "<!-- [a](no.md) <a href='no.md'> -->",
      "a[0][1]",
    ];
    const text = ["---\ntitle: '[a](no.md)'\n---", ...links.map((href) => `[a](${href})`), ...others].join("\n\n");
    const result = await docsProject({ ...PROJECT, "README.md": text }).check();
    expect(result.findings).toEqual([]);
    expect(result.checked).toEqual({ docs: 4, links: 17 });
  });

  test("each kind of dead link is found on its line", async () => {
    const text = `Read
[it](docs/gide.md) and [this](docs/guide.md#cafe).

| a |
|---|
| ![logo](logo.png) |

<p>
  <img src="img/a.png">
</p>

[Here][ref], [case](docs/Guide.md), [own](#nowhere).

[ref]: guide.md#old
`;
    expect(await docsProject({ ...PROJECT, "README.md": text }).faults()).toEqual([
      "README.md:2 DEAD_LINK the link to docs/gide.md leads to no file; write docs/guide.md if that is meant",
      "README.md:2 DEAD_ANCHOR the link to docs/guide.md#cafe names no heading of docs/guide.md; write docs/guide.md#café if that is meant",
      "README.md:6 DEAD_LINK the link to logo.png leads to no file; correct it or remove it",
      "README.md:9 DEAD_LINK the link to img/a.png leads to no file; correct it or remove it",
      "README.md:12 DEAD_LINK the link to guide.md#old leads to no file; write docs/guide.md#old if that is meant",
      "README.md:12 DEAD_LINK the link to docs/Guide.md leads to no file; write docs/guide.md if that is meant",
      "README.md:12 DEAD_ANCHOR the link to #nowhere names no heading of README.md; correct it or remove it",
    ]);
  });

  test("a BOM and CRLF change nothing", async () => {
    const text = "---\ntitle: A\n---\n# One\n\n[a](#one) [b](#two)\n\n```\n[c](no.md)\n```\n";
    const saved = await docsProject({ "README.md": `\uFEFF${text.replaceAll("\n", "\r\n")}` }).faults();
    expect(places(saved)).toEqual(["README.md:6 DEAD_ANCHOR"]);
    expect(saved).toEqual(await docsProject({ "README.md": text }).faults());
  });

  test("a changelog is held only to its own anchors", async () => {
    const repo = docsProject({ "CHANGELOG.md": "[a](gone.md)\n[b](#gone)\n", "docs/adr/0001-x.md": "[a](gone.md)\n" });
    expect(places(await repo.faults())).toEqual(["CHANGELOG.md:2 DEAD_ANCHOR"]);
  });
});

describe("by mkdocs' rules", () => {
  const HEADINGS = [
    "Set-up & `use`",
    "Café  crème",
    "Twice",
    "Twice",
    "a_b *c*",
    "日本語",
    "Named { #own }",
    "HTTP/2 -- why?",
  ];
  const SITE = {
    "mkdocs.yml": "site_name: x\ndocs_dir: manual/\nmarkdown_extensions: [admonition, attr_list]\n",
    "manual/guide/setup.md": HEADINGS.map((text) => `## ${text}\n`).join("\n"),
    "manual/img/a.png": "",
    "LICENSE.md": "",
  };

  needs("mkdocs")("every anchor that mkdocs makes is known", async () => {
    const repo = docsProject(SITE);
    execFileSync("mkdocs", ["build", "--quiet", "--site-dir", "built"], { cwd: repo.root });
    const ids = [...repo.read("built/guide/setup/index.html").matchAll(/<h2 id="([^"]+)"/g)].map(([, id]) => id);
    expect(ids).toHaveLength(HEADINGS.length);
    repo.write({ "manual/index.md": ids.map((id) => `[a](guide/setup.md#${id})`).join("\n") });
    expect(await repo.faults()).toEqual([]);
  });

  test("links go by the page's address too, and GitHub's anchors are dead", async () => {
    const text = `[a](../guide/setup/#twice_1) [b](img/a.png) <img src="../img/a.png"> [c](/guide/setup/)
[d](guide/setup.md#twice-1)
[e](guide/setup/)
[f](../LICENSE.md)

!!! note "Title"

    [g](gone.md)

        [code](gone.md)
`;
    const repo = docsProject({ ...SITE, "manual/page.md": text, "README.md": "[a](manual/guide/setup.md#twice-1)" });
    expect(places(await repo.faults())).toEqual([
      "manual/page.md:2 DEAD_ANCHOR",
      "manual/page.md:3 DEAD_LINK",
      "manual/page.md:4 DEAD_LINK",
      "manual/page.md:8 DEAD_LINK",
    ]);
  });

  test("a page with generated headings may have any anchor", async () => {
    const files = { "manual/api.md": "::: pkg.Client\n", "manual/index.md": "[a](api.md#pkg.Client.get)\n" };
    expect(await docsProject({ ...SITE, ...files }).faults()).toEqual([]);
  });
});

test("another generator's routes are left alone, and the report says so", async () => {
  const files = { "docs/.vitepress/config.js": "", "docs/a.md": "[a](/guide/x) [b](./b) [c](#x)\n[d](gone.md)\n" };
  const { findings, omissions } = await docsProject(files).check();
  expect(findings).toMatchObject([{ code: "DEAD_LINK", line: 2 }]);
  expect(omissions[0]?.message).toBe("docs/ is built by VitePress, so only its links to Markdown files were checked");
});

test("a link keeps its line among any other blocks", () => {
  const blocks = [
    "# H",
    "text\nmore",
    "```\n├── a\n└── b\n```",
    "!!! note\n\n    inside",
    "<div>\n</div>",
    "- a\n- b",
    "> q",
    "[^a]: x",
    "|a|\n|-|\n|b|",
  ];
  const some = fc.array(fc.constantFrom(...blocks), { maxLength: 6 });
  const property = fc.property(some, some, (above, below) => {
    const doc = readDoc("a.md", [...above, "x\n[a](b.md)", ...below].join("\n\n"));
    expect(doc.links).toEqual([{ href: "b.md", line: doc.lines.indexOf("[a](b.md)") + 1, isHtml: false }]);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
