import { needs } from "@jig/testing";
import { beforeAll, expect } from "vitest";
import { FOOTNOTE, page, PAGES, SETTINGS, wikiProject } from "../../wiki.fixture.ts";
import { serve } from "../site.fixture.ts";
import { builtSite, visit } from "./browser.fixture.ts";

const test = needs("chromium");
const PHONE = { viewport: { width: 360, height: 700 } };

const KETTLE = `It boils.[^a] See \`${"long".repeat(30)}\`.

## Heating

\`\`\`js
const wide = "${"x".repeat(200)}";
\`\`\`

## Limits

| ${"Heading | ".repeat(12)}
|${"---|".repeat(12)}
| ${"cell | ".repeat(12)}

## Descaling

Vinegar removes limescale.

${"Filler.\n\n".repeat(40)}
${FOOTNOTE}`;

const DIAGRAMS =
  "## Mermaid\n\n```mermaid\nflowchart LR\n  Fill --> Boil\n```\n\n```mermaid\nflowchart LR\n  a --> -->\n```";

let site: string;
beforeAll(async () => {
  const parts = Array.from({ length: 30 }, (_, index) => [
    `kettle/p${index + 10}`,
    page("", `title = "Part ${index + 10}"`),
  ]);
  const pages = { index: page("", 'title = "Home"'), kettle: page(KETTLE), flow: page(DIAGRAMS, 'title = "Flow"') };
  site = await builtSite(await wikiProject({ ...pages, ...Object.fromEntries(parts) }));
});

test("search works from a file by keyboard, and is loaded only when it is opened", async () => {
  const { tab, faults, requests } = await visit(site, "kettle/p10/index.html");
  expect(requests.sort()).toEqual(
    expect.arrayContaining(["assets/navigation.js", "assets/wiki.css", "assets/wiki.js"]),
  );
  expect(requests.join()).not.toMatch(/search|mermaid/);
  await tab.keyboard.press("/");
  await tab.keyboard.type("zebra");
  await tab.getByText("No page holds all of those words.").waitFor();
  await tab.getByRole("combobox").fill("part");
  await tab.keyboard.press("ArrowDown");
  expect(await tab.getByRole("option", { selected: true }).innerText()).toContain("Part 11");
  await tab.getByRole("combobox").fill("LIMESCALE");
  expect(await tab.getByRole("option").locator("mark").allInnerTexts()).toEqual(["limescale"]);
  await tab.keyboard.press("Enter");
  await tab.waitForURL(`${site}kettle/index.html#descaling`);
  await tab.locator('.contents [aria-current]:text("Descaling")').waitFor();
  expect(faults).toEqual([]);
});

test("the sidebar holds the whole tree, opened at the page, and the keyboard can skip it", async () => {
  const { tab } = await visit(site, "kettle/p39/index.html");
  expect(await tab.locator(".sidebar a:visible").count()).toBe(35);
  const current = await tab.locator(".sidebar [aria-current=page]").boundingBox();
  expect(current!.y + current!.height).toBeLessThan(800);
  expect(await tab.locator(".breadcrumbs span").allInnerTexts()).toEqual(["Kitchen", "Kettle", "Part 39"]);
  await tab.keyboard.press("Tab");
  await tab.keyboard.press("Enter");
  await tab.keyboard.press("Tab");
  expect(await tab.locator(".breadcrumbs a:focus").innerText()).toBe("Kitchen");
});

test("without scripts, any page is two links away and citations lead to the references", async () => {
  const { tab } = await visit(site, "kettle/p10/index.html", { javaScriptEnabled: false });
  expect(await tab.locator(".sidebar").innerText()).not.toContain("Part 39");
  expect(await tab.locator("button:visible").count()).toBe(0);
  await tab.getByRole("link", { name: "21 more…" }).click();
  await tab.locator("article").getByRole("link", { name: "Part 39" }).click();
  await tab.locator(".breadcrumbs").getByRole("link", { name: "Kettle" }).click();
  await tab.getByRole("link", { name: "Citation 1" }).click();
  expect(await tab.locator(":target").innerText()).toContain("heats the water");
});

test("a citation opens its code at the sentence, and Escape returns to it", async () => {
  const { tab, faults } = await visit(site, "kettle/index.html");
  await tab.getByRole("link", { name: "Citation 1" }).press("Enter");
  expect(await tab.getByRole("dialog").innerText()).toMatch(/heats the water[^]*src\/kettle\.js:1–3[^]*return 100;/);
  await tab.keyboard.press("Escape");
  await tab.getByRole("dialog").waitFor({ state: "detached" });
  expect(await tab.locator(":focus").innerText()).toBe("[1]");
  expect(faults).toEqual([]);
});

test("the theme follows the system until the reader chooses, and the choice lasts", async () => {
  const { tab } = await visit(site, "index.html", { colorScheme: "dark" });
  const paper = () => tab.evaluate(() => getComputedStyle(document.body).backgroundColor);
  expect(await paper()).toBe("rgb(21, 24, 29)");
  await tab.getByRole("button", { name: "Dark theme", pressed: true }).click();
  expect(await paper()).toBe("rgb(255, 255, 255)");
  await tab.goto(`${site}goals/index.html`);
  expect(await paper()).toBe("rgb(255, 255, 255)");
});

test("on a phone nothing is wider than the screen, and the menu opens", async () => {
  const { tab } = await visit(site, "kettle/index.html", PHONE);
  await tab.getByRole("link", { name: "Citation 1" }).click();
  expect(await tab.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect(await tab.locator(".sidebar").isVisible()).toBe(false);
  await tab.locator(".menu").click();
  await tab.locator(".sidebar").getByRole("link", { name: "Flow" }).click();
  await tab.waitForURL(`${site}flow/index.html`);
});

test("diagrams are drawn, again in a new theme, and a faulty one stays as text", async () => {
  const { tab, faults } = await visit(site, "flow/index.html");
  await tab.getByText("The diagram could not be drawn").waitFor();
  expect(await tab.locator(".diagram code:visible").allInnerTexts()).toEqual([expect.stringContaining("a --> -->")]);
  expect(await tab.locator(".drawing .node").allTextContents()).toEqual(["Fill", "Boil"]);
  const fill = () => tab.evaluate(() => getComputedStyle(document.querySelector(".drawing .node rect")!).fill);
  expect(await fill()).toBe("rgb(231, 239, 250)");
  await tab.getByRole("button", { name: "Dark theme" }).click();
  await expect.poll(fill, { timeout: 60_000 }).toBe("rgb(30, 44, 66)");
  expect(faults).toEqual([]);
});

test("HTML and javascript: links stay text in every field, and nothing is loaded from elsewhere", async () => {
  const html = `"'></title></script><blink onclick=alert(1)>x</blink>[j](javascript:alert(1))`;
  const text = JSON.stringify(html);
  const fields = ["title", "subtitle", "intent", "hatnote", "image_caption"].map((key) => `${key} = ${text}`);
  const row = `{ label = ${text}, value = ${text}, note = ${text}, cite = ${text}, link = ${JSON.stringify(`//127.0.0.1:9/${html}`)} }`;
  const frontMatter = `${fields.join("\n")}\nimage = '"<blink>.svg'\ncategories = [${text}]\n[family]\ntable = [${text}]\n[[infobox]]\ngroup = ${text}\nrows = [${row}]`;
  const body = `${html}[^a] <javascript:alert(1)> [k](JaVa&#83;cript:alert(1)) ![r](http://127.0.0.1:9/a.png)

## ${html}\n## B\n## C\n\n{family-table}\n\n~~~${html}\n${html}\n~~~

~~~mermaid
%%{init: {"securityLevel": "loose", "htmlLabels": true, "flowchart": {"htmlLabels": true}}}%%
flowchart LR
  a["<blink>x</blink><img src='http://127.0.0.1:9/b.png'>"] --> b
  click b href "javascript:alert(1)"
~~~

[^a]: \`src/kettle.js\` — ${html}`;
  const hostile = await builtSite(
    await wikiProject(
      { a: page(body, frontMatter), 'a/"<blink>': page("", frontMatter) },
      {
        [SETTINGS]: `[site]\nname = ${text}\ntagline = ${text}\ngithub = "javascript:alert(1)"\n[[section]]\ntitle = ${text}\npages = ["a", "goals"]\ncategories = [${text}]`,
        "docs/wiki/images/PICTURES.toml": `['"<blink>.svg']`,
        'docs/wiki/images/"<blink>.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>',
        "src/kettle.js": `// ${html}\n`,
      },
    ),
  );
  const { tab, faults } = await visit(hostile, "a/index.html");
  const intruders = () =>
    tab.locator('blink, [onclick], [*|href^="javascript" i], img[src^="http"], body script').count();
  await tab.locator(".drawing svg").waitFor();
  await tab.keyboard.press("/");
  await tab.keyboard.type("<blink");
  await tab.getByRole("option").first().waitFor();
  expect(await intruders()).toBe(0);
  expect(await tab.locator("h1").innerText()).toBe(html);
  const category = "category/title-script-blink-onclick-alert-1-x-blink-j-javascript-alert-1/index.html";
  for (const path of [
    "a/%22%3Cblink%3E/index.html",
    "a/source/index.html",
    "goals/index.html",
    "index.html",
    category,
  ]) {
    await tab.goto(hostile + path);
    expect([path, await intruders()]).toEqual([path, 0]);
    expect(await tab.locator("article").innerText()).toContain("<blink onclick");
  }
  expect(faults).toEqual([]);
});

test("a served page says why a build stopped, and reloads once it is mended", async () => {
  const wiki = await wikiProject({ kettle: page("```sh\nboil --now\n```") });
  const { tab, faults } = await visit((await serve(wiki)).url, "kettle/", {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await tab.getByRole("button", { name: "Copy" }).click();
  await expect.poll(() => tab.evaluate(() => navigator.clipboard.readText()), { timeout: 60_000 }).toBe("boil --now");
  wiki.write({ [`${PAGES}/kettle.md`]: "No front matter." });
  expect(await tab.getByRole("alert").innerText()).toContain("kettle.md:1: the page has no front matter");
  wiki.write({ [`${PAGES}/kettle.md`]: page("Mended.") });
  await tab.getByText("Mended.").waitFor();
  expect(await tab.getByRole("alert").count()).toBe(0);
  expect(faults).toEqual([]);
});
