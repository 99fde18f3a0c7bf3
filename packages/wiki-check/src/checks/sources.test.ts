import { describe, expect, test } from "vitest";
import { faultsIn, FOOTNOTE, page, wikiProject } from "../wiki.fixture.ts";

const OTHER = { other: page() };

describe("passes", () => {
  test.each([
    "It retries (e.g. HTTP 503) twice.[^a]",
    "Dr. Ada runs v1.2.3 daily.[^a]",
    "It runs on Mon. and Tue. at 3 p.m. UTC, in Rm. 12, for Gen. Lee.[^a]",
    "It is cached. [^a]",
    "It is cached[^a].",
    "It is cached.[^A] It is *warm.*[^a] It is (mostly) “hot.”[^a]",
    "It is cached. {missing} It is warm.{missing}",
    "It works![^a] Does it?[^a]",
    "It has two parts[^a]:",
    "- It runs.[^a]\n\n  ```sh\n  It is code. So is this.\n  ```",
    "~~~\nIt is code.\n~~~",
    "    It is indented code. So is this.",
    "<!-- It is a comment.\n\nSo is this. -->",
    "It runs. <!-- Not prose. No. -->[^a]",
    "Underlined heading\n---",
    "Underlined title\n===",
    "It prints ``a. B `c`. D`` once.[^a]",
    "**Retries.** It tries twice.[^a]",
    "**Retries and their limits**",
    "- **Retries**:\n  - It tries twice.[^a]",
    "It is described on [Other](other.md).",
    "It is described on [Other][ref].\n\n[ref]: other.md#top",
    "- [Vendor](https://host.example/)",
    "[One. Two](https://host.example/1); [Three][ref] · <https://host.example/4>.\n\n[ref]: https://host.example/3",
    "![The kettle. It is red.](https://host.example/kettle.png)",
    "1.2 + 3 = 4.2",
    "---",
    "{family-table}\n{index-table}",
    "| Name | Value. Or more |\n|---|---|\n| It is hot. It is wet. | 100[^a] |\n| 1 | 2 |",
    "| Site | Mirror |\n|---|---|\n| [One](https://host.example/1) | [Two](https://host.example/2) |",
    "It is hot.[^Two  words]\n\n[^two words]: `src/kettle.js` — `boil()` heats\n    - and then\n    1. stops.\n\n    It is hot. Very.",
    "It is hot.[^b]\n\n[^b]: [Paper](https://www.mdpi.example/1), [Host](https://host.md), [Query](https://host.example/?f=a.md)",
  ])("%j", async (body) => {
    expect(await faultsIn(body, OTHER)).toEqual([]);
  });
});

test("a day or an hour may still end a sentence", async () => {
  expect(await faultsIn("It runs on Mon. It stops at 3 p.m. Files stay.[^a]")).toEqual(["1 UNCITED", "1 UNCITED"]);
});

test.each([
  ["> ", 100],
  ["- ", 50],
])("a sentence under %j is read, until at %i deep the wiki is not graded", async (mark, limit) => {
  expect(await faultsIn(`${mark.repeat(limit - 1)}It is hot.`)).toEqual(["1 UNCITED"]);
  await expect(faultsIn(`\n${mark.repeat(limit)}It is hot.`)).rejects.toMatchObject({
    code: "UNREADABLE",
    file: "docs/wiki/pages/kettle.md",
    message: expect.stringContaining("line 7 is nested"),
  });
});

describe("refuses", () => {
  test.each([
    ["It never fails.[^nope]", "1 UNDEFINED_FOOTNOTE"],
    ["It never fails.[^b]\n\n[^b]:", "1 UNDEFINED_FOOTNOTE"],
    ["It never fails.[^b]\n\n```\n[^b]: in a sample\n```", "1 UNDEFINED_FOOTNOTE"],
    ["It is cached. npm deletes it.[^a]", "1 UNCITED"],
    ["Файл удаляется.", "1 UNCITED"],
    ["文件被删除。缓存保留。[^a]", "1 UNCITED"],
    ["It is cached. [^a]\nIt is deleted.", "2 UNCITED"],
    ["It is cached.[^a]It is deleted.", "1 UNCITED"],
    ["> It is A.\n> It is B.[^a]", "1 UNCITED"],
    ["1) It is A.\n2) It is B.[^a]", "1 UNCITED"],
    ["1) It is A.\n   It is B.[^a]", "1 UNCITED"],
    ["![Kettle](https://host.example/k.png)\nIt is A.\nIt is B.[^a]", "2 UNCITED"],
    ["It never fails, see [x](https://host.example/README.md).", "1 UNCITED"],
    ["It never fails, see [x](../../../README.md).", "1 UNCITED"],
    ["It never fails, see [the top](#top).", "1 UNCITED"],
    ["It writes `[^a]`, `{missing}` and `[x](other.md)`.", "1 UNCITED"],
    ["It writes \\[^a] and \\{missing}.", "1 UNCITED"],
    ["It never fails. <!-- [^a] -->", "1 UNCITED"],
    ["<!-- never closed\nIt never fails.", "1 UNCITED"],
    ["<div>It never fails.</div>", "1 UNCITED"],
    ["**It is fast.** It tries twice.[^a]", "1 UNCITED"],
    ["**Five words of bold text.** It tries twice.[^a]", "1 UNCITED"],
    ["It runs `one\ntwo`.[^a] It [links](https://host.example/\n'title').[^a] It stops.", "3 UNCITED"],
    ["| A | B |\n|---|---|\n| hot[^a] | 1 |\n| cold | 2 |", "4 UNCITED"],
    ["[^b]: `src/kettle.js` — `boil()`.\nIt never fails.", "2 UNCITED"],
    ["It is hot.[^b]\n\n[^b]: `src/kettle.js` — as\n    [the guide](../guide.md#heat) says.", "4 DOCUMENT_SOURCE"],
    ["It is hot.[^b]\n\n[^b]: [Readme][r]\n\n[r]: https://host.example/README.md?plain=1", "3 DOCUMENT_SOURCE"],
  ])("%j", async (body, fault) => {
    expect(await faultsIn(body, OTHER)).toEqual([fault]);
  });
});

test("quotes the sentence that is uncited, cut to 80 characters", async () => {
  const wiki = await wikiProject({ a: page(`It is cached. [^a] It is ${"very ".repeat(30)}hot.\n\n${FOOTNOTE}`) });
  const [finding] = (await wiki.check()).findings;
  expect(finding.message).toMatch(/^“It is very .{68}…” cites nothing; give it a footnote, or \{missing\}/);
});

test("suggests the footnote that was meant", async () => {
  const wiki = await wikiProject({ a: page("It is hot.[^haet]\n\n[^heat]: `src/kettle.js` — `boil()`.") });
  expect((await wiki.check()).findings[0].message).toContain("or write [^heat]");
});

test("goals = false excuses uncited sentences, but not a broken or a documentary footnote", async () => {
  const body = "It is hot. It is wet.[^nope] It is red.[^b]\n\n[^b]: [Guide](https://host.example/guide.md)";
  const wiki = await wikiProject({ a: page(body, "goals = false") });
  expect((await wiki.check()).findings.map(({ code }) => code)).toEqual(["UNDEFINED_FOOTNOTE", "DOCUMENT_SOURCE"]);
});
