import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { pathToFileURL } from "node:url";
import { locate } from "@jig/testing";
import { chromium, type Browser, type BrowserContextOptions } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";
import { mediaTypeOf } from "../serve/media-types.ts";
import { SITE } from "../site.fixture.ts";

/** Chromium's own traffic is no part of any test. */
const QUIET = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

let launched: Promise<Browser> | undefined;
afterAll(async () => {
  await (await launched)?.close();
  launched = undefined;
});

/** Builds a wiki, and gives the `file:` address of its site. */
export async function builtSite(wiki) {
  expect(await wiki.run("wiki", ["build"])).toMatchObject({ code: 0 });
  return `${pathToFileURL(wiki.path(SITE))}/`;
}

/** Publishes a wiki, and serves that folder as a web host would, for as long as the test runs. */
export async function hostedSite(wiki) {
  expect(await wiki.run("wiki", ["publish", "public"])).toMatchObject({ code: 0 });
  const server = createServer(({ url = "" }, response) => {
    const path = `public${url.replace(/\?.*/, "").replace(/\/$/, "/index.html")}`;
    if (wiki.exists(path)) response.writeHead(200, { "content-type": mediaTypeOf(path) }).end(wiki.read(path));
    else response.writeHead(404).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

/** Opens a page of a site. `faults` gathers script errors, and requests for anything outside the site, which are not sent. */
export async function visit(site: string, path: string, options: BrowserContextOptions = {}) {
  // Playwright turns off the cache behind the Back button, which every reader has.
  const ignoreDefaultArgs = ["--disable-back-forward-cache"];
  launched ??= chromium.launch({ executablePath: locate("chromium"), args: QUIET, ignoreDefaultArgs });
  const context = await (await launched).newContext({ viewport: { width: 1366, height: 800 }, ...options });
  onTestFinished(() => context.close());
  context.setDefaultTimeout(90_000);
  const [faults, requests]: string[][] = [[], []];
  await context.route(
    (url) => !url.href.startsWith(site),
    (route) => {
      faults!.push(route.request().url());
      return route.abort();
    },
  );
  const tab = await context.newPage();
  tab.on("pageerror", (error) => faults!.push(error.message));
  tab.on("request", (request) => requests!.push(request.url().replace(site, "")));
  await tab.goto(site + path);
  return { tab, faults, requests };
}
