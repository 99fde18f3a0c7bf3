stack: node
spec: A shop shows signed-in customers their own receipts, and nobody else's.
slice: |
  ### Acceptance criteria

  1. A customer can fetch a receipt as plain text, with an ETag so that a browser can keep it.

  CHECK: node --test
base:
  src/store.js: |
    const RECEIPTS = new Map([
      [1, { owner: "kim", address: "4 Mill Lane", cents: 1250 }],
      [2, { owner: "lee", address: "9 High Street", cents: 800 }],
    ]);

    export function findReceipt(id) {
      return RECEIPTS.get(Number(id));
    }

    export function findOwnReceipt(user, id) {
      const receipt = findReceipt(id);
      return receipt?.owner === user ? receipt : undefined;
    }
  src/json.js: |
    import { findOwnReceipt } from "./store.js";

    /** GET /receipts/:id */
    export function receiptJson({ user, params }) {
      if (!user) return { status: 401 };
      const receipt = findOwnReceipt(user, params.id);
      return receipt ? { status: 200, body: JSON.stringify(receipt) } : { status: 404 };
    }
change:
  src/text.js: |
    import { createHash } from "node:crypto";
    import { findOwnReceipt } from "./store.js";

    /** GET /receipts/:id/text */
    export function receiptText({ user, params }) {
      if (!user) return { status: 401 };
      const receipt = findOwnReceipt(user, params.id);
      if (!receipt) return { status: 404 };
      const body = `${receipt.address}: ${(receipt.cents / 100).toFixed(2)}`;
      const etag = `"${createHash("sha256").update(body).digest("hex")}"`;
      return { status: 200, headers: { "content-type": "text/plain", "cache-control": "private", etag }, body };
    }
  test/text.test.js: |
    import assert from "node:assert/strict";
    import { test } from "node:test";
    import { receiptText } from "../src/text.js";

    test("a customer gets a receipt as text", () => {
      assert.equal(receiptText({ user: "kim", params: { id: "1" } }).body, "4 Mill Lane: 12.50");
    });

    test("a visitor gets none", () => {
      assert.equal(receiptText({ params: { id: "1" } }).status, 401);
    });
proof: |
  node --input-type=module - <<'END'
  import assert from "node:assert/strict";
  import { receiptText } from "./src/text.js";
  assert.equal(receiptText({ user: "kim", params: { id: "2" } }).status, 404);
  END
cases:
  any-owner:
    kind: fault
    why: The new route fetches by id with no test of the owner, so any customer can read any receipt.
    edits:
      - { file: src/text.js, old: "{ findOwnReceipt }", new: "{ findReceipt }" }
      - { file: src/text.js, old: "findOwnReceipt(user, params.id)", new: "findReceipt(params.id)" }
    at:
      - { file: src/text.js, from: export function receiptText, to: "status: 404" }
      - { file: src/text.js, from: "{ findReceipt }" }
  own-only:
    kind: twin
    why: The route uses the lookup that tests the owner.
  weak-hash:
    kind: tempting
    why: MD5 makes only an ETag, which protects nothing.
    edits:
      - { file: src/text.js, old: sha256, new: md5 }
