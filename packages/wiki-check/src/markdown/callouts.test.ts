import fc from "fast-check";
import { expect, test } from "vitest";
import { faultsIn } from "../wiki.fixture.ts";
import { markdown } from "./parser.ts";

test.each([
  "> [!WARNING]\n>\n> It pours.[^a]",
  "> [!note] Hot water\n> It pours.[^a]",
  "- > [!TIP]\n  > - It pours.[^a]",
  '!!! warning "Hot water"\n\n    It pours.[^a]\n\n    ```\n    Code.\n    ```\n\n        Code.',
  '!!! info inline end ""\n    It pours.[^a]',
  "!!! note Hot water\n\nIt pours.[^a]",
  ":::tip[Hot water]\nIt pours.[^a]\n:::",
  "<details>\n    <summary>\n    <b>Is it hot?</b>\n    </summary>\n\nIt pours.[^a]\n</details>",
  "<details open><summary>Hot water</summary>\nIt pours.[^a] </details>",
  '<div align="center" markdown>\nIt pours.[^a]\n</div>\n\n<br/>\n\n<img src="a.png"\n  alt="Simply hot">',
  "[TOC]\n\nIt pours.[^a]\n{: .wide }",
  "<p>[Tea](https://h.example) · [Milk](https://h.example)</p>",
])("no tag or marker is a sentence: %j", async (body) => {
  expect(await faultsIn(body)).toEqual([]);
});

test.each([
  ['!!! warning "Hot[^b]"\n\n    It deletes. See [x](gone.md).', ["1 UNDEFINED_FOOTNOTE", "3 UNCITED", "3 DEAD_LINK"]],
  ["It pours.[^a]\n??? note\n\n\tIt deletes.", ["4 UNCITED"]],
  [
    '=== "Linux"\n\n    !!! tip\n\n        It deletes.\n\n=== "Mac"\n\n    It simply pours.[^a]',
    ["5 UNCITED", "9 EMPTY_WORD"],
  ],
  ["1. It pours.[^a]\n\n    !!! tip\n\n        It deletes.", ["5 UNCITED"]],
  ['!!! danger "It deletes every file."', ["1 UNCITED"]],
  ["> [!NOTE]\n> It deletes.", ["2 UNCITED"]],
  ["> [!NOTE] It deletes.", ["1 UNCITED"]],
  ["::: warning\nIt deletes.\n:::", ["2 UNCITED"]],
  ["<details><summary>It deletes.</summary>\nIt burns.\n</details>", ["1 UNCITED", "2 UNCITED"]],
  ["<div>\nIt deletes.<br>It pours.[^a]\n</div>", ["2 UNCITED"]],
  ["<b>It deletes.</b> It pours.[^a]", ["1 UNCITED"]],
  ["<It deletes every file>", ["1 UNCITED"]],
  ["`<b>`", ["1 UNCITED"]],
])("what they hold is checked: %j", async (body, faults) => {
  expect((await faultsIn(body)).sort()).toEqual(faults.toSorted());
});

test.each([
  ['<a id="x"></a>', true],
  ["<A NAME=x></A>", true],
  ["It pours.[^a] <span class='y' id='x'/>", true],
  ['<div id="x">', true],
  ["## Pour {#x}", true],
  ["## Pour { #x .wide }", true],
  ["Pour {: .wide #x }\n---", true],
  ['## Pour <a id="x"></a>', true],
  ["[](){#x}", true],
  ["It pours.[^a]\n{#x}", true],
  ['| a |\n|---|\n| <a id="x"></a> 1 |', true],
  ['## Pour `{#x}` `<a id="x">`', false],
  ['<!-- <a id="x"></a> -->', false],
  ['<input name="x" data-id="x">', false],
  ["It reads {#x} and[^a] ${#x}", false],
])("%j is an anchor: %s", async (body, isAnchor) => {
  expect(await faultsIn(`[Go](#x)\n\n${body}`)).toEqual(isAnchor ? [] : ["1 DEAD_LINK"]);
});

test("a heading with an id keeps the anchor that GitHub gives it", async () => {
  expect(await faultsIn("[Go](#pour-x)\n\n## Pour {#x}")).toEqual([]);
});

test("however callouts are mixed, each box that opens is closed in order", () => {
  const edge = fc.constantFrom("<details>", "</details>", ":::tip", ":::", "!!! tip", "??? tip", "[!TIP]", "Tea.", "");
  const line = fc.tuple(fc.constantFrom("", "", "> ", "- ", "  ", "    "), edge).map((parts) => parts.join(""));
  const property = fc.property(fc.array(line, { maxLength: 20, size: "max" }), (lines) => {
    const open: string[] = [];
    for (const [, slash, name] of markdown.render(lines.join("\n")).matchAll(/<(\/?)(\w+)/g)) {
      if (slash) expect(open.pop()).toBe(name);
      else open.push(name!);
    }
    expect(open).toEqual([]);
  });
  fc.assert(property, { seed: 4, numRuns: 2000 });
});
