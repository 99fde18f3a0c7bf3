import { expect, test } from "vitest";
import { page, wikiProject } from "../wiki.fixture.ts";

const RECORDS = "docs/wiki/images/PICTURES.toml";
const FOLDER_DIGEST = "sha256:882d0dec068ee694f4ec7ba3c5ff5ef7191ded69e2c2953ce6d2b160ab739120";

function wikiWith(record: string) {
  const files = { "d/a/x": "1", "d/a.b": "2", "docs/wiki/images/my lid.svg": "<svg/>", [RECORDS]: record };
  return wikiProject({ a: page("![Lid](anywhere/my%20lid.svg)"), b: page() }, files);
}

test.each(["d", "./d/"])("the digest of the folder %s is the one that existing wikis hold", async (folder) => {
  const wiki = await wikiWith(`["my lid.svg"]\ndepicts = ["${folder}"]\ndigest = "${FOLDER_DIGEST}"`);
  expect((await wiki.check()).findings).toEqual([]);
});

test("a hidden file that is added makes the picture stale, for the page that shows it, until it is blessed", async () => {
  const before = `# Pictures\r\n\r\n["my lid.svg"] # the lid\r\ndepicts = ["d"]\r\ndigest = '${FOLDER_DIGEST}' # made by hand\r\n`;
  const wiki = (await wikiWith(before)).write({ "d/.hidden": "" });
  const stale = {
    code: "STALE_PICTURE",
    file: RECORDS,
    line: 3,
    message: expect.stringContaining("wiki bless 'my lid.svg'"),
  };
  expect((await wiki.check()).findings).toMatchObject([stale]);
  expect((await wiki.check("a")).findings).toMatchObject([stale]);
  expect((await wiki.check("b")).findings).toEqual([]);

  const { code, json } = await wiki
    .run("wiki", ["bless", "images/my lid.svg", 'it is "the same"\n[x]', "--json"])
    .then((result) => ({ code: result.code, json: result.json }));
  expect(code).toBe(0);
  const blessed = 'lid\r\nblessed = "it is \\"the same\\"\\n[x]"\r\n';
  expect(wiki.read(RECORDS)).toBe(before.replace(`'${FOLDER_DIGEST}'`, `"${json.digest}"`).replace("lid\r\n", blessed));
  expect((await wiki.check()).findings).toEqual([]);
});

test("a picture with no digest passes, and the report says that it was not checked", async () => {
  const wiki = await wikiWith('["my lid.svg"]\ndepicts = ["d"]');
  expect(await wiki.run("wiki", ["check"])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("is not checked"),
  });
});

test.concurrent.each([
  [["my lad.svg", "same"], 1, "write my lid.svg if that is meant"],
  [["my lid.svg", " "], 1, "the reason is blank"],
  [["my lid.svg", "same"], 1, "depicts gone, which does not exist"],
  [["my lid.svg"], 2, "needs a picture and a reason"],
])("bless %j exits %i and writes nothing", async (args, code, message) => {
  const wiki = await wikiWith('["my lid.svg"]\ndepicts = ["gone"]');
  const before = wiki.snapshot();
  expect(await wiki.run("wiki", ["bless", ...args])).toMatchObject({ code, stderr: expect.stringContaining(message) });
  expect(wiki.snapshot()).toEqual(before);
});
