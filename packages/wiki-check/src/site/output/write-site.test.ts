import * as fs from "node:fs";
import { sha256 } from "@jig/core/internal";
import { project } from "@jig/testing";
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { writeSite } from "./write-site.ts";

vi.mock("node:fs", async (original) => {
  const real = await original<typeof fs>();
  return { ...real, renameSync: vi.fn(real.renameSync), writeFileSync: vi.fn(real.writeFileSync) };
});
afterEach(() => vi.resetAllMocks());

const site = (files) => new Map(Object.entries<string>({ "assets/wiki.css": "css", ...files }));
const FIRST = site({ "index.html": "one", "old/deep/index.html": "old", "same/index.html": "same" });
const SECOND = site({ "index.html": "two", "new/index.html": "new", "same/index.html": "same" });

function built(extra = {}) {
  const folder = project();
  writeSite(folder.path("out"), FIRST);
  return folder.write(extra);
}

test("a rebuild equals a first build, and leaves unchanged files untouched", () => {
  const [rebuilt, fresh] = [built(), project()];
  const { ino } = fs.statSync(rebuilt.path("out/same/index.html"));
  writeSite(rebuilt.path("out"), SECOND);
  writeSite(fresh.path("out"), SECOND);
  expect(rebuilt.snapshot()).toEqual(fresh.snapshot());
  expect(rebuilt.exists("out/old")).toBe(false);
  expect(fs.statSync(rebuilt.path("out/same/index.html")).ino).toBe(ino);
});

test("files that no build wrote stay, and those that look like pages are named", () => {
  const mine = {
    "out/CNAME": "a",
    "out/.git/HEAD": "b",
    "out/old/notes.txt": "c",
    "out/old/deep/index.html": "edited",
  };
  const folder = built(mine);
  expect(writeSite(folder.path("out"), SECOND).strays).toEqual(["old/deep/index.html"]);
  for (const [file, content] of Object.entries(mine)) expect(folder.read(file)).toBe(content);
});

test.each([
  ["a bare name", () => "kept/index.html"],
  ["a wrong digest", () => `${sha256("other")}  kept/index.html`],
  ["a path that climbs out", () => `${sha256("mine")}  ../outside/index.html`],
  ["an absolute path", (root) => `${sha256("mine")}  ${root}/outside/index.html`],
  ["a path through a link", () => `${sha256("mine")}  door/index.html`],
  ["a folder", () => `${sha256("")}  kept`],
  ["a file of a kind that no build writes", () => `${sha256("mine")}  CNAME`],
])("a doctored list deletes nothing: %s", (_, line) => {
  const mine = { "outside/index.html": "mine", "out/kept/index.html": "mine", "out/CNAME": "mine" };
  const folder = built(mine).link("out/door", "../outside");
  fs.appendFileSync(folder.path("out/.wiki-build"), `${line(folder.root)}\n`);
  writeSite(folder.path("out"), SECOND);
  for (const file of Object.keys(mine)) expect(folder.read(file)).toBe("mine");
  expect(folder.exists("out/old")).toBe(false);
});

test.each([
  [
    "a file of someone else's",
    (folder) => folder.write({ "out/new/index.html": "mine" }),
    /new\/index.html is in the way/,
  ],
  ["a file where a folder goes", (folder) => folder.write({ "out/new": "mine" }), /new is in the way/],
  ["a folder where a file goes", (folder) => folder.write({ "out/new/index.html/a": "" }), /index.html is in the way/],
  ["a link to a folder", (folder) => folder.write({ "else/a": "" }).link("out/new", "../else"), /new is in the way/],
  ["a link to nothing", (folder) => folder.link("out/new/index.html", "../../a"), /index.html is in the way/],
  ["a list from a newer release", (folder) => folder.write({ "out/.wiki-build": "# wiki-build 2\n" }), /newer jig/],
  [
    "no site",
    (folder) => ["out/assets", "out/.wiki-build"].forEach((path) => folder.remove(path)),
    /is not empty and holds no built wiki/,
  ],
  ["a style sheet but no list", (folder) => folder.remove("out/.wiki-build"), /index.html is in the way/],
  [
    "a file that the Python tool did not list",
    (folder) => folder.write({ "out/.wiki-build": "a.html\n" }),
    /index.html is in the way/,
  ],
  ["an edit", (folder) => folder.write({ "out/index.html": "mine" }), /undo the edits to index.html/],
  [
    "an edit to a file that would not change",
    (folder) => folder.write({ "out/assets/wiki.css": "mine" }),
    /undo the edits to assets\/wiki.css/,
  ],
])("refuses, changing nothing, a folder with %s", (_, arrange, message) => {
  const folder = built();
  arrange(folder);
  const before = folder.snapshot();
  expect(() => writeSite(folder.path("out"), SECOND)).toThrow(message);
  expect(folder.snapshot()).toEqual(before);
});

test("a list that git saved with CRLF and an editor with a BOM still holds", () => {
  const folder = built();
  folder.write({ "out/.wiki-build": `\ufeff${folder.read("out/.wiki-build").replaceAll("\n", "\r\n")}` });
  writeSite(folder.path("out"), SECOND);
  expect(folder.exists("out/old")).toBe(false);
});

test("an edited file is written again once it is deleted, and a checkout with CRLF is no edit", () => {
  const folder = project();
  writeSite(folder.path("out"), site({ "index.html": "a\nb\n" }));
  folder.write({ "out/index.html": "a\r\nb\r\n" }).remove("out/assets");
  expect(writeSite(folder.path("out"), SECOND).replaced).toEqual([]);
  expect([folder.read("out/index.html"), folder.read("out/assets/wiki.css")]).toEqual(["two", "css"]);
});

test.each([{ "out/index.html": "mine" }, { "out/.wiki-build": "" }])(
  "the wiki's own site/ is mended after %j, and says so",
  (edit) => {
    const folder = built(edit);
    expect(writeSite(folder.path("out"), SECOND, { isOwn: true }).replaced).toEqual(["index.html"]);
    expect(folder.read("out/index.html")).toBe("two");
  },
);

test.each(["out/.git/HEAD", "out/.git"])("a folder with only %s is empty", (file) => {
  const folder = project({ [file]: "git's" });
  writeSite(folder.path("out"), FIRST, { alone: true });
  expect([folder.read("out/index.html"), folder.read(file)]).toEqual(["one", "git's"]);
});

test("a site with the Python tool's list is overwritten but never pruned, and is refused where leftovers would leak", () => {
  const folder = built({ "out/.wiki-build": "index.html\nold/deep/index.html\n" });
  expect(() => writeSite(folder.path("out"), SECOND, { alone: true })).toThrow(/old\/deep\/index.html, which may be/);
  expect(writeSite(folder.path("out"), SECOND).strays).toEqual(["old/deep/index.html"]);
  expect(folder.read("out/index.html")).toBe("two");
  expect(() => writeSite(folder.path("out"), SECOND, { alone: true })).toThrow(/old\/deep\/index.html, which may be/);
});

test.each(["writeFileSync", "renameSync"] as const)("whichever %s fails, the earlier site is whole", (name) => {
  const spy = vi.mocked(fs[name]);
  const real = spy.getMockImplementation()!;
  const counted = built();
  spy.mockClear();
  writeSite(counted.path("out"), SECOND);
  const calls = spy.mock.calls.length;
  expect(calls).toBeGreaterThan(3);
  for (let failing = 0; failing < calls; failing++) {
    const folder = built();
    const before = folder.snapshot();
    for (let call = 0; call < failing; call++) spy.mockImplementationOnce(real);
    spy.mockImplementationOnce(() => {
      throw new Error("no space left");
    });
    expect(() => writeSite(folder.path("out"), SECOND)).toThrow("no space left");
    expect(folder.snapshot()).toEqual(before);
  }
});

test("no list, however garbled, costs a file", () => {
  const folder = built({ "out/kept/index.html": "mine" });
  const line = fc.oneof(
    fc.string(),
    fc.constantFrom("# wiki-build 1", "kept/index.html", `${"0".repeat(64)}  kept/index.html`),
  );
  fc.assert(
    fc.property(fc.array(line), (lines) => {
      writeSite(folder.write({ "out/.wiki-build": lines.join("\n") }).path("out"), FIRST);
      expect(folder.read("out/kept/index.html")).toBe("mine");
    }),
    { numRuns: 40 },
  );
});

test("wherever a build is killed, the next one mends the site and names what the first left", () => {
  const rename = vi.mocked(fs.renameSync);
  const real = rename.getMockImplementation()!;
  const folder = built();
  const moments = [];
  rename.mockImplementation((from, to) => {
    real(from, to);
    moments.push(project());
    fs.cpSync(folder.root, moments.at(-1).root, { recursive: true });
  });
  writeSite(folder.path("out"), SECOND);
  rename.mockImplementation(real);
  expect(moments.length).toBeGreaterThan(3);
  for (const killed of moments) {
    const { strays } = writeSite(killed.path("out"), FIRST);
    expect(strays).toEqual([expect.stringMatching(/^\.wiki-build-staging-/)]);
    killed.remove(`out/${strays[0]}`);
    expect(killed.snapshot()).toEqual(built().snapshot());
  }
});
