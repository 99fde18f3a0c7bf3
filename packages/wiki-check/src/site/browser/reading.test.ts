import { needs } from "@jig/testing";
import type { Locator, Page } from "playwright-core";
import { beforeAll, expect } from "vitest";
import { FOOTNOTE, page, PAGES, wikiProject } from "../../wiki.fixture.ts";
import { serve } from "../site.fixture.ts";
import { builtSite, hostedSite, visit } from "./browser.fixture.ts";

const test = needs("chromium");
const PHONE = { viewport: { width: 360, height: 700 }, isMobile: true, hasTouch: true };
const SOON = { timeout: 60_000 };

const numbers = Array.from({ length: 30 }, (_, index) => index + 10);
const KETTLE = `It boils.[^a] See [the flow](flow.md). It pours.${numbers.map((number) => `[^s${number}]`).join(" ")}

| ${"Heading | ".repeat(6)}
|${"---|".repeat(6)}
| ${"The kettle heats the water in it to a boil | ".repeat(6)}

## Care

${"Filler.\n\n".repeat(40)}A key opens the lock while they run.

\`\`\`js
const wide = "${"x".repeat(200)}" + spout.drip(1);
\`\`\`

??? note

    Vinegar removes limescale.

## Other

${"Filler.\n\n".repeat(40)}
${FOOTNOTE}
${numbers.map((number) => `[^s${number}]: \`src/steps.js\` — \`step${number}()\` pours.`).join("\n")}`;

const FLOW = `\`\`\`mermaid
flowchart TD
  Pale --> Deep{Deep} --> Plain --> A --> B --> C --> D --> E --> F --> G
  style Pale fill:#fdd
  classDef deep fill:#003
  class Deep deep
\`\`\`

\`\`\`mermaid
gantt
  dateFormat YYYY-MM-DD
  section Work
  Finished :done, 2020-01-01, 20d
  Running :active, 2020-01-21, 20d
\`\`\`

Steam follows.

${"Filler.\n\n".repeat(40)}`;

const kitchen = () =>
  wikiProject(
    { index: page("", 'title = "Home"'), kettle: page(KETTLE), flow: page(FLOW, 'title = "The `flow` chart"') },
    { "src/steps.js": numbers.map((number) => `export function step${number}() {}\n`).join("") },
  );

let site: string;
beforeAll(async () => {
  site = await builtSite(await kitchen());
});

async function search(tab: Page, query: string) {
  await tab.getByRole("button", { name: "Search" }).click();
  await tab.getByRole("combobox").fill(query);
  await tab.getByRole("option").first().waitFor();
  await tab.keyboard.press("Enter");
}

/** The text of those that a finger could touch now: on the screen, and under nothing else. */
const inView = (all: Locator) =>
  all.evaluateAll((elements) =>
    elements
      .filter((element) => {
        const { x, y, width, height } = element.getClientRects()[0] ?? new DOMRect();
        return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      })
      .map(({ textContent }) => textContent)
      .join(""),
  );

test.each([
  ["`step37()`", "step37()"],
  ["keys", "key"],
  ["running", "run"],
  ["lock.", "lock"],
  ["spout.drip", "spout.drip"],
  ["limescale", "limescale"],
  ["steam", "Steam"],
])("on a phone, a search for %s ends with its match marked and in view", async (query, match) => {
  const { tab, faults } = await visit(site, "index.html", PHONE);
  await search(tab, query);
  await tab.waitForURL(/(kettle|flow)\/index.html(#|$)/);
  if (query === "steam") await tab.locator(".drawing svg").nth(1).waitFor();
  await expect.poll(() => inView(tab.locator("article mark")), SOON).toBe(match);
  expect(faults).toEqual([]);
});

test("a result on the same page closes the menu, and replaces the last search's marks", async () => {
  const { tab, requests } = await visit(site, "kettle/index.html", PHONE);
  await search(tab, "step30");
  await tab.locator(".menu").click();
  expect(await tab.locator(".sidebar code").innerText()).toBe("flow");
  await search(tab, "lock");
  await expect.poll(() => inView(tab.locator("article mark")), SOON).toBe("lock");
  expect(await tab.locator("article mark").count()).toBe(1);
  expect(await tab.locator(".sidebar").isVisible()).toBe(false);
  expect([tab.url(), requests.filter((path) => path.startsWith("kettle")).length]).toEqual([
    `${site}kettle/index.html#care`,
    1,
  ]);
});

test("an open citation closes by its number, its button, a click elsewhere, and tabbing out", async () => {
  const { tab, faults } = await visit(site, "kettle/index.html");
  const [mark, peek] = [tab.getByRole("link", { name: "Citation 1", exact: true }), tab.getByRole("dialog")];
  const tabOut = async () => {
    for (let stop = 0; stop < 4; stop++) await tab.keyboard.press("Tab");
    expect(await tab.locator(":focus").innerText()).toBe("the flow");
  };
  const ways = [
    () => mark.click(),
    () => peek.getByRole("button", { name: "Close" }).click(),
    () => tab.locator("h1").click(),
    () => tab.keyboard.press("Shift+Tab"),
    tabOut,
  ];
  for (const close of ways) {
    await mark.click();
    await peek.getByText("heats the water").click();
    await peek.focus();
    await close();
    expect([await peek.count(), await mark.getAttribute("aria-expanded")]).toEqual([0, "false"]);
  }
  expect(faults).toEqual([]);
});

test("an open citation refits when the phone is turned", async () => {
  const { tab } = await visit(site, "kettle/index.html", { ...PHONE, viewport: { width: 740, height: 360 } });
  const mark = tab.getByRole("link", { name: "Citation 1", exact: true });
  await mark.tap();
  await tab.setViewportSize(PHONE.viewport);
  await expect.poll(() => tab.evaluate(() => document.documentElement.scrollWidth), SOON).toBe(360);
  const [above, peek] = [(await mark.boundingBox())!, (await tab.getByRole("dialog").boundingBox())!];
  expect(peek.y - above.y - above.height).toBeCloseTo(8, 0);
});

test("on a phone, six columns scroll and keep several words to a line", async () => {
  const { tab } = await visit(site, "kettle/index.html", PHONE);
  const lines = await tab
    .locator("td")
    .first()
    .evaluate((cell) => {
      const range = new Range();
      range.selectNodeContents(cell);
      return range.getClientRects().length;
    });
  expect(lines).toBeLessThanOrEqual(3);
  expect(await tab.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test.each(["dark", "light"] as const)("in the %s theme, a label can be read on any fill", async (colorScheme) => {
  const { tab, faults } = await visit(site, "flow/index.html", { colorScheme });
  await tab.locator(".drawing svg").nth(1).waitFor();
  const lightness = (selector: string) =>
    tab
      .locator(selector)
      .last()
      .evaluate((part) => {
        const [red, green, blue] = getComputedStyle(part).fill.match(/\d+/g)!.map(Number);
        return 0.3 * red! + 0.6 * green! + 0.1 * blue!;
      });
  const node = (name) => [`.node:has-text("${name}") > :is(rect, polygon)`, `.node:has-text("${name}") tspan`];
  for (const [shape, label] of [
    node("Pale"),
    node("Deep"),
    node("Plain"),
    [".done0", ".doneText0"],
    [".active0", ".activeText0"],
  ]) {
    expect(Math.abs((await lightness(shape!)) - (await lightness(label!))), shape).toBeGreaterThan(120);
  }
  expect(faults).toEqual([]);
});

test("on a published site, a page that Back restores takes the theme chosen since", async () => {
  const { tab } = await visit(await hostedSite(await kitchen()), "", { colorScheme: "light" });
  await tab.evaluate(() => (document.body.dataset.kept = "yes"));
  await tab.locator(".sidebar").getByRole("link", { name: "Goals" }).click();
  await tab.getByRole("heading", { name: "Goals" }).waitFor();
  await tab.getByRole("button", { name: "Dark theme" }).click();
  await tab.evaluate(() => history.back());
  const state = () => tab.evaluate(() => [document.body.dataset.kept, getComputedStyle(document.body).backgroundColor]);
  await expect.poll(state, SOON).toEqual(["yes", "rgb(21, 24, 29)"]);
});

test("a citation of missing code looks as a changed one does", async () => {
  const wiki = await wikiProject({
    kettle: page(`It is.[^a] It is.[^b]\n\n${FOOTNOTE}\n[^b]: \`src/kettle.js\` — \`gone()\``),
  });
  const { tab } = await visit(await builtSite(wiki), "kettle/index.html");
  const colours = await tab.locator(".cite").evaluateAll((marks) => marks.map((mark) => getComputedStyle(mark).color));
  expect(colours).toEqual(["rgb(26, 95, 180)", "rgb(133, 82, 0)"]);
  await tab.getByRole("link", { name: "Citation 2, whose code is missing" }).click();
  expect(await tab.getByRole("dialog").innerText()).toContain("cited code is missing");
});

test("serve starts on a broken page and shows why, and a link to a file of the project is text", async () => {
  const file = `${PAGES}/kettle.md`;
  const wiki = (await wikiProject({ kettle: page() })).write({ [file]: "No front matter." });
  const { tab, faults } = await visit((await serve(wiki)).url, "kettle/");
  expect(await tab.locator("main").innerText()).toContain("kettle.md:1: the page has no front matter");
  wiki.write({ [file]: "+++\n" });
  await tab.getByText("the front matter never ends").waitFor();
  wiki.write({ [file]: page("Read [the source](../../../src/kettle.js).") });
  expect(await tab.getByText("Read the source.").innerHTML()).toBe("Read the source.");
  expect(faults).toEqual([]);
});
