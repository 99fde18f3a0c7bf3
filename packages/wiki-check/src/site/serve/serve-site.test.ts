import { once } from "node:events";
import { request, type RequestOptions } from "node:http";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { FOOTNOTE, page, PAGES, SETTINGS, wikiProject } from "../../wiki.fixture.ts";
import { serve, SITE } from "../site.fixture.ts";

const SOON = { timeout: 60_000 };

/** Unlike `fetch`, this sends the path and the Host header as they are given. */
async function get(url: string, path: string, options: RequestOptions = {}) {
  const [response] = await once(request(url, { path, agent: false, ...options }).end(), "response");
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

test("it serves the site and nothing else, to this machine's own names", async () => {
  const wiki = await wikiProject({ thé: page("Hot.") }, { ".env": "SECRET" });
  const { url } = await serve(wiki);
  wiki.write({ [`${SITE}/added.txt`]: "SECRET" }).link(`${SITE}/door`, wiki.root);
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(await get(url, "/th%C3%A9/?a=1")).toMatchObject({
    status: 200,
    headers: { "content-type": "text/html; charset=utf-8", "cache-control": "no-store" },
    body: expect.stringContaining("Hot."),
  });
  expect(await get(url, "/th%C3%A9")).toMatchObject({ status: 302, headers: { location: "/th%C3%A9/" } });
  expect(await get(url, "/", { method: "HEAD", headers: { host: "localhost:1" } })).toMatchObject({
    status: 200,
    body: "",
  });

  const outside = [
    "/.env",
    "/src/kettle.js",
    "/../../../.env",
    "/%2e%2e/wiki.toml",
    "/..%2fwiki.toml",
    "/door/.env",
    "/added.txt",
    "/.wiki-build",
    "//goals",
    "/%00",
  ];
  for (const path of outside) expect([path, (await get(url, path)).status]).toEqual([path, 404]);
  expect((await get(url, "/%")).status).toBe(400);
  expect((await get(url, "/", { method: "POST" })).status).toBe(405);
  for (const host of ["wiki.example", "localhost.example", "127.0.0.1.example:80"]) {
    expect((await get(url, "/", { headers: { host } })).status).toBe(403);
  }
  const fromAnotherSite = (mode) =>
    get(url, "/assets/search.js", { headers: { "sec-fetch-site": "cross-site", "sec-fetch-mode": mode } });
  expect([(await fromAnotherSite("no-cors")).status, (await fromAnotherSite("navigate")).status]).toEqual([403, 200]);
});

test("it rebuilds on change, outlives a broken edit, and ends on Ctrl-C", async () => {
  const wiki = await wikiProject({ kettle: page("First.") });
  const { url, said, child, ended } = await serve(wiki);
  const body = (path) => async () => (await get(url, path)).body;

  wiki.write({ [`${PAGES}/kettle/lid.md`]: page(`Added.[^a]\n\n${FOOTNOTE}`) });
  await expect.poll(body("/kettle/lid/"), SOON).toContain("Added.");
  expect(wiki.read(`${SITE}/kettle/lid/index.html`)).not.toContain("reload.js");
  wiki.write({ "src/kettle.js": "export function boil() {\n  return 212212;\n}\n" });
  await expect.poll(body("/kettle/lid/"), SOON).toContain("212212");

  wiki.write({ [`${PAGES}/kettle.md`]: "+++\ntitle = " });
  await expect.poll(() => said.stderr, SOON).toMatch(/kettle\.md:1: the front matter never ends.*still served/);
  expect(await body("/kettle/")()).toContain("First.");

  wiki.write({ [`${PAGES}/kettle.md`]: page("Mended.") }).remove(`${PAGES}/kettle`);
  await expect.poll(async () => (await get(url, "/kettle/lid/")).status, SOON).toBe(404);
  wiki.write({ [SETTINGS]: wiki.read(SETTINGS).replace("Kitchen", "Galley") });
  await expect.poll(body("/kettle/"), SOON).toMatch(/Galley[^]*Mended\./);

  child.kill("SIGINT");
  expect(await ended).toEqual([null, "SIGINT"]);
});

test("a port in use is exit 2, and so is no wiki", async () => {
  const { port } = new URL((await serve(await wikiProject({}))).url);
  const wiki = await wikiProject({});
  const before = wiki.snapshot();
  expect(await wiki.run("wiki", ["--port", port])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(`port ${port} is in use`),
  });
  expect(wiki.snapshot()).toEqual(before);
  wiki.remove("docs/wiki");
  expect((await wiki.run("wiki", ["serve", "--port", "0"])).code).toBe(2);
});

test("started on a wiki that does not build, it reports the stoppage and answers with it", async () => {
  const wiki = await wikiProject({});
  wiki.remove(`${PAGES}/goals.md`);
  const { url, said } = await serve(wiki);
  expect(JSON.parse(said.stdout)).toMatchObject({ status: "findings", findings: [{ code: "STOPPAGE" }] });
  expect(await get(url, "/any/")).toMatchObject({
    status: 503,
    body: expect.stringContaining("there are no pages"),
  });
});
