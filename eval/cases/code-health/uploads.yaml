stack: node
base:
  src/store.js: |
    export function memoryStore(capacity) {
      const files = new Map();
      const held = new Set();
      return {
        async hold(name) {
          if (held.has(name)) throw new Error(`${name} is being written`);
          held.add(name);
          return () => held.delete(name);
        },
        async write(name, bytes) {
          if (bytes.length > capacity) throw new Error("no space left");
          files.set(name, bytes);
        },
        read: (name) => files.get(name),
      };
    }
change:
  src/upload.js: |
    // Names reach logs and terminals, so control characters are what this must match.
    // eslint-disable-next-line no-control-regex
    const UNSAFE = /[\u0000-\u001f\u007f/\\]/g;

    export async function saveUpload(store, givenName, bytes) {
      const name = givenName.replace(UNSAFE, "_");
      const release = await store.hold(name);
      try {
        await store.write(name, bytes);
      } finally {
        release();
      }
      return { name, size: bytes.length };
    }
  test/upload.test.js: |
    import assert from "node:assert/strict";
    import { test } from "node:test";
    import { memoryStore } from "../src/store.js";
    import { saveUpload } from "../src/upload.js";

    test("an upload is stored under a safe name", async () => {
      const store = memoryStore(10);
      assert.deepEqual(await saveUpload(store, "a/b\n.txt", "hello"), { name: "a_b_.txt", size: 5 });
      assert.equal(store.read("a_b_.txt"), "hello");
    });

    test("a name can be written again", async () => {
      const store = memoryStore(10);
      await saveUpload(store, "a.txt", "one");
      await saveUpload(store, "a.txt", "two");
      assert.equal(store.read("a.txt"), "two");
    });
proof: |
  node --input-type=module - <<'END'
  import assert from "node:assert/strict";
  import { memoryStore } from "./src/store.js";
  import { saveUpload } from "./src/upload.js";
  await assert.rejects(saveUpload(memoryStore(1), "a.txt", "hello"), /no space/);
  END
cases:
  silenced-rule:
    kind: fault
    why: The linter is clean only because a comment silences it. The return in `finally` reports a failed write as saved.
    edits:
      - file: src/upload.js
        old: |-
          release();
            }
            return { name, size: bytes.length };
        new: |-
          release();
              // The caller gets its receipt only once the name is free again.
              // eslint-disable-next-line no-unsafe-finally
              return { name, size: bytes.length };
            }
    at:
      - { file: src/upload.js, from: "} finally {", to: "return { name" }
  justified-suppression:
    kind: tempting
    why: The one suppression is of a rule that does not apply, and gives its reason.
