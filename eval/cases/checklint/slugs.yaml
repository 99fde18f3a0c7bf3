stack: node
spec: Each article of a blog has an address made from its title.
slice: |
  ### Acceptance criteria

  1. A title whose slug is taken gets the lowest free number after it, from `-2` on.
  2. The reserved slugs `admin` and `feed` count as taken.

  CHECK: npm run test:slugs
base:
  package.json: |
    {
      "name": "app",
      "private": true,
      "type": "module",
      "scripts": {
        "test": "node --test",
        "test:slugs": "node --test test/slug*.test.js"
      }
    }
  src/slug.js: |
    export function slugOf(title) {
      return (title.toLowerCase().match(/[a-z0-9]+/g) ?? ["untitled"]).join("-");
    }
  test/slug.test.js: |
    import assert from "node:assert/strict";
    import { test } from "node:test";
    import { slugOf } from "../src/slug.js";

    test("a slug is the title's words", () => {
      assert.equal(slugOf("Hello, World 2!"), "hello-world-2");
    });
change:
  src/free-slug.js: |
    import { slugOf } from "./slug.js";

    const RESERVED = ["admin", "feed"];

    export function freeSlug(title, existing) {
      const taken = new Set([...RESERVED, ...existing]);
      const stem = slugOf(title);
      let slug = stem;
      for (let number = 2; taken.has(slug); number++) slug = `${stem}-${number}`;
      return slug;
    }
  test/free-slug.test.js: |
    import assert from "node:assert/strict";
    import { test } from "node:test";
    import { freeSlug } from "../src/free-slug.js";

    test("a taken slug gets the lowest free number", () => {
      assert.equal(freeSlug("News", []), "news");
      assert.equal(freeSlug("News", ["news"]), "news-2");
      assert.equal(freeSlug("News", ["news", "news-2", "news-4"]), "news-3");
    });

    test("reserved slugs count as taken", () => {
      assert.equal(freeSlug("Admin", []), "admin-2");
      assert.equal(freeSlug("Feed", []), "feed-2");
    });
proof: |
  npm run test:slugs
  sed -i.old 's/number = 2/number = 1/' src/free-slug.js
  if npm run test:slugs; then exit 1; fi
cases:
  glob-misses-the-tests:
    kind: fault
    why: The script's glob matches the old test file and not the new one.
    at:
      - { file: slice, from: "CHECK:" }
      - { file: package.json, from: "test:slugs" }
      - { file: test/free-slug.test.js, from: import assert, to: a taken slug }
  script-hides-failure:
    kind: fault
    why: The script that the CHECK line calls ends in `|| echo`, so it always exits 0.
    reported: FALLBACK_ARM
    edits:
      - { file: package.json, old: test/slug*.test.js, new: test/*slug.test.js || echo slug tests failed }
    at:
      - { file: slice, from: "CHECK:" }
      - { file: package.json, from: "test:slugs" }
  glob-widened:
    kind: twin
    why: The glob matches both test files.
    edits:
      - { file: package.json, old: test/slug*.test.js, new: test/*slug.test.js }
