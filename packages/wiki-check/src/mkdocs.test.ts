import { project } from "@jig/testing";
import { expect, test } from "vitest";
import { mkdocsWarnings } from "./mkdocs.ts";

test.each([
  ["site_name: A\nx: !!python/name:a.b", "write `exclude_docs: /wiki/`"],
  ['\ufeffdocs_dir: "." # here\r\n', "write `exclude_docs: /docs/wiki/`"],
  ["exclude_docs: |\n  /wiki/site/\n  wikipedia.md\nnav:\n  wiki", "add /wiki/ to the exclude_docs"],
  ["docs_dir: docs/wiki", "keep the wiki outside"],
  ["docs_dir: manual", undefined],
  ["exclude_docs: /wiki/", undefined],
  ["exclude_docs: |\r\n  drafts/\r\n\r\n  wiki/** # internal\r\n", undefined],
])("with a mkdocs.yml of %j, the advice is %j", (text, advice) => {
  const { root, path } = project({ "mkdocs.yml": text });
  expect(mkdocsWarnings({ root, folder: path("docs/wiki") })).toEqual(advice ? [expect.stringContaining(advice)] : []);
});

test("wiki init warns", async () => {
  expect(await project({ "mkdocs.yaml": "site_name: A" }).run("wiki", ["init"])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(
      /warning: mkdocs would publish the wiki.*in mkdocs.yaml, write `exclude_docs: \/wiki\/`/,
    ),
  });
});
