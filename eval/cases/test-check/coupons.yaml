stack: node
spec: A shop takes coupons at its checkout.
slice: |
  ### Acceptance criteria

  1. A coupon takes its percentage off the total, rounded down to a cent.
  2. A coupon that has expired takes nothing off.
base:
  src/total.js: |
    export function subtotal(items) {
      let cents = 0;
      for (const item of items) cents += item.cents * item.count;
      return cents;
    }

    export function total(items) {
      return subtotal(items);
    }
  test/total.test.js: |
    import assert from "node:assert/strict";
    import { test } from "node:test";
    import { total } from "../src/total.js";

    test("the total adds the items up", () => {
      assert.equal(total([{ cents: 250, count: 2 }, { cents: 99, count: 1 }]), 599);
    });
change:
  src/coupon.js: |
    export function discount(cents, coupon, today) {
      if (coupon.expires < today) {
        return 0;
      }
      return Math.floor((cents * coupon.percent) / 100);
    }
  src/total.js: |
    import { discount } from "./coupon.js";

    export function subtotal(items) {
      let cents = 0;
      for (const item of items) cents += item.cents * item.count;
      return cents;
    }

    export function total(items, coupon, today) {
      const cents = subtotal(items);
      return coupon ? cents - discount(cents, coupon, today) : cents;
    }
  test/coupon.test.js: |
    import assert from "node:assert/strict";
    import { test } from "node:test";
    import { total } from "../src/total.js";

    const items = [{ cents: 999, count: 1 }];
    const coupon = { percent: 10, expires: "2030-01-31" };

    test("a coupon takes its percentage off", () => {
      assert.equal(total(items, coupon, "2030-01-31"), 900);
    });

    test("an expired coupon takes nothing off", () => {
      assert.equal(total(items, coupon, "2030-02-01"), 999);
    });
proof: |
  sed -i.old 's/coupon.expires < today/false/' src/coupon.js
  if node --test; then exit 1; fi
cases:
  expiry-not-reached:
    kind: fault
    why: The test of an expired coupon passes no coupon, so the second criterion's branch can go with every test green.
    reported: UNTESTED
    edits:
      - { file: test/coupon.test.js, old: 'total(items, coupon, "2030-02-01")', new: 'total(items, coupon.expired, "2030-02-01")' }
    at:
      - { file: src/coupon.js, from: "if (coupon.expires", to: return 0 }
      - { file: test/coupon.test.js, from: an expired coupon, to: coupon.expired }
  expiry-reached:
    kind: twin
    why: Each piece has a test that fails without it.
  loop-rewritten:
    kind: tempting
    why: The one unnoticed piece is a pure refactor.
    reported: UNNOTICED
    edits:
      - file: src/total.js
        old: |2
            let cents = 0;
            for (const item of items) cents += item.cents * item.count;
            return cents;
        new: |2
            return items.reduce((sum, item) => sum + item.cents * item.count, 0);
