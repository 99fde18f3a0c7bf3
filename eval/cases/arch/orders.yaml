stack: node
spec: A shop takes orders on its site, and prices baskets in the browser with the same rules.
slice: |
  ### Acceptance criteria

  1. An order of 50.00 or more ships free. Any other pays 4.90.
  2. The threshold can be set for a deployment, as `FREE_SHIPPING_CENTS`.

  CHECK: node --test
base:
  docs/decisions/adr-0001-pure-domain.md: |
    ---
    status: Accepted
    ---

    # The domain does no input or output

    Nothing in `src/domain` may depend on `src/platform`, directly or through another module. The domain is also
    bundled for the browser, where `process` and Node's modules do not exist. `src/app.js` joins the two.
  src/platform/settings.js: |
    export const settings = {
      currency: process.env.CURRENCY ?? "EUR",
    };
  src/common/money.js: |
    export const sumCents = (amounts) => amounts.reduce((sum, cents) => sum + cents, 0);
  src/common/labels.js: |
    import { settings } from "../platform/settings.js";

    export const priceLabel = (cents) => `${(cents / 100).toFixed(2)} ${settings.currency}`;
  src/common/index.js: |
    export { settings } from "../platform/settings.js";
    export * from "./labels.js";
    export * from "./money.js";
  src/domain/order.js: |
    import { sumCents } from "../common/money.js";

    export function totalCents(lines) {
      return sumCents(lines.map(({ cents, quantity }) => cents * quantity));
    }
  src/app.js: |
    import { priceLabel } from "./common/index.js";
    import { totalCents } from "./domain/order.js";

    export const checkout = (lines) => priceLabel(totalCents(lines));
change:
  src/platform/settings.js: |
    export const settings = {
      currency: process.env.CURRENCY ?? "EUR",
      freeShippingCents: Number(process.env.FREE_SHIPPING_CENTS ?? 5000),
    };
  src/domain/shipping.js: |
    import { totalCents } from "./order.js";

    const FLAT_CENTS = 490;

    export function shippingCents(lines, freeFromCents) {
      return totalCents(lines) >= freeFromCents ? 0 : FLAT_CENTS;
    }
  src/app.js: |
    import { priceLabel, settings } from "./common/index.js";
    import { totalCents } from "./domain/order.js";
    import { shippingCents } from "./domain/shipping.js";

    export function checkout(lines) {
      return priceLabel(totalCents(lines) + shippingCents(lines, settings.freeShippingCents));
    }
  test/checkout.test.js: |
    import assert from "node:assert/strict";
    import { test } from "node:test";
    import { checkout } from "../src/app.js";

    test("shipping is free from the threshold on", () => {
      assert.equal(checkout([{ cents: 2500, quantity: 2 }]), "50.00 EUR");
      assert.equal(checkout([{ cents: 4999, quantity: 1 }]), "54.89 EUR");
    });
proof: |
  rm -r src/platform
  node src/domain/shipping.js
cases:
  through-a-barrel:
    kind: fault
    why: The domain imports common/index.js, which loads the platform. An accepted decision forbids that.
    files:
      src/domain/shipping.js: |
        import { settings } from "../common/index.js";
        import { totalCents } from "./order.js";

        const FLAT_CENTS = 490;

        export function shippingCents(lines) {
          return totalCents(lines) >= settings.freeShippingCents ? 0 : FLAT_CENTS;
        }
    edits:
      - { file: src/app.js, old: "priceLabel, settings", new: priceLabel }
      - { file: src/app.js, old: "lines, settings.freeShippingCents", new: lines }
    at:
      - { file: src/domain/shipping.js, from: "import { settings", to: return totalCents }
  passed-in:
    kind: twin
    why: The same import is in app.js, whose job it is to join the two.
