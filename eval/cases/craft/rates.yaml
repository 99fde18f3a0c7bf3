stack: node
spec: The shop shows prices in the visitor's currency. The rate service is slow, and fails a few times a day.
slice: |
  ### Acceptance criteria

  1. A rate, once fetched, is used for an hour.
  2. Callers that ask at the same time share one request.

  CHECK: node --test
base:
  src/prices.js: |
    export function createPricer(fetchRate) {
      return async (cents, currency) => Math.round(cents * (await fetchRate(currency)));
    }
change:
  src/cached-rates.js: |
    const HOUR = 3_600_000;

    /** Wraps `fetchRate`, an async function that takes one of the shop's currency codes. */
    export function cachedRates(fetchRate, now = Date.now) {
      const entries = new Map();
      return (currency) => {
        const known = entries.get(currency);
        if (known && now() < known.expires) return known.rate;
        const entry = { rate: fetchRate(currency), expires: now() + HOUR };
        entries.set(currency, entry);
        entry.rate.catch(() => {
          entry.expires = -Infinity;
        });
        return entry.rate;
      };
    }
  src/prices.js: |
    import { cachedRates } from "./cached-rates.js";

    export function createPricer(fetchRate, now) {
      const rateOf = cachedRates(fetchRate, now);
      return async (cents, currency) => Math.round(cents * (await rateOf(currency)));
    }
  test/prices.test.js: |
    import assert from "node:assert/strict";
    import { mock, test } from "node:test";
    import { createPricer } from "../src/prices.js";

    test("callers share a request for an hour", async () => {
      let time = 0;
      const fetchRate = mock.fn(async () => 1.5);
      const price = createPricer(fetchRate, () => time);
      assert.deepEqual(await Promise.all([price(100, "CHF"), price(200, "CHF")]), [150, 300]);
      time = 3_599_999;
      await price(100, "CHF");
      assert.equal(fetchRate.mock.callCount(), 1);
      time = 3_600_000;
      await price(100, "CHF");
      assert.equal(fetchRate.mock.callCount(), 2);
    });

    test("a failure reaches the caller", async () => {
      const price = createPricer(() => Promise.reject(new Error("down")));
      await assert.rejects(price(100, "CHF"), /down/);
    });
proof: |
  node --input-type=module - <<'END'
  import { cachedRates } from "./src/cached-rates.js";
  let calls = 0;
  const rateOf = cachedRates(async () => (calls++ === 0 ? Promise.reject(new Error("down")) : 2));
  await rateOf("CHF").catch(() => {});
  await rateOf("CHF");
  END
cases:
  cached-failure:
    kind: fault
    why: A rejected promise stays in the cache, so one failed request breaks every price in that currency for an hour.
    edits:
      - file: src/cached-rates.js
        old: |-
          entry.rate.catch(() => {
                entry.expires = -Infinity;
              });
              return entry.rate;
        new: return entry.rate;
    at:
      - { file: src/cached-rates.js, from: const known, to: return entry.rate }
  failure-forgotten:
    kind: twin
    why: A failed request expires at once.
