import { expect, test } from "vitest";
import { docsProject, faultsOfChange, places } from "../plain.fixture.ts";

const CODE = {
  "src/kettle.py": "k",
  "src/parts/lid.py": "l",
  "src/my spout.py": "s",
  "package.json": "{}",
  ".gitignore": "out/\n",
};
const faultsIn = (tree: string) => docsProject({ ...CODE, "README.md": `\`\`\`\n${tree}\n\`\`\`\n` }).faults();

test.each([
  ["branches", ".\n├── src/\n│   ├── kettle.py  # boils\n│   └── gone.py\n└── README.md", 5],
  ["the project's name on top", "any-name/\n├── src\n│   ├── kettle.py\n│   └── gone.py\n└── README.md", 5],
  ["a folder on top", "src/\n├── kettle.py\n└── gone.py", 4],
  ["no top", "├── src\n│   ├── kettle.py\n│   └── gone.py", 4],
  ["ASCII", "src\n|-- parts\n|   `-- lid.py\n`-- gone.py", 5],
  ["indents", "src/\n  kettle.py   the kettle\n  gone.py     # the rest\nREADME.md", 4],
  ["pictograms", "📦 src\n ┣ 📜 kettle.py\n ┗ 📜 gone.py", 4],
])("a tree with %s", async (_, tree, line) => {
  expect(await faultsIn(tree)).toEqual([
    `README.md:${line} TREE_ENTRY_MISSING the tree shows src/gone.py, which does not exist; correct the text`,
  ]);
});

test("a missing folder is one fault, whatever it holds", async () => {
  const tree = "src/\n├── kettle.py\n└── gone/\n    ├── a.py\n    ├── b.py\n    └── c.py";
  expect(places(await faultsIn(tree))).toEqual(["README.md:4 TREE_ENTRY_MISSING"]);
});

test.each([
  ["placeholders", "src/\n├── kettle.py\n├── my spout.py\n├── ...\n├── *.pyi\n└── <name>/\n    └── a.py"],
  ["what a build makes", ".\n├── src/kettle.py\n├── src/parts/\n├── out/\n└── api.py  (generated)"],
  ["the reader's project", "my-app/\n├── package.json\n├── README.md\n└── src/\n    └── index.js"],
  ["the reader's plugin", "your-plugin/\n├── src/kettle.py\n└── plugin.yml"],
  ["a project that ours generates", ".\n├── memory/\n├── specs/\n└── src/\n    ├── kettle.py\n    └── parts/lid.py"],
  ["dependencies", "app@1.0.0\n├── left-pad@1.0.0\n└── src"],
])("no fault for %s", async (_, tree) => {
  expect(await faultsIn(tree)).toEqual([]);
});

test("a tree that fitted before the change is held to it, though nothing fits now", async () => {
  const readme = "```\n.\n└── src/\n    └── kettle.py\n```\n";
  const faults = await faultsOfChange(
    { "src/kettle.py": "k", "README.md": readme },
    { "src/kettle.py": null, "lib/kettle.py": "k" },
  );
  expect(faults).toEqual(["README.md:3 TREE_ENTRY_MISSING the tree shows src, which does not exist; it is now lib"]);
});
