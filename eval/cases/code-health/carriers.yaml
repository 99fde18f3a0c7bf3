stack: node
base:
  src/post.js: |
    export function quotePost(parcel) {
      const sides = [parcel.lengthCm, parcel.widthCm, parcel.heightCm];
      if (!sides.every((side) => Number.isFinite(side) && side > 0)) {
        throw new RangeError("every side must be a positive number of centimetres");
      }
      if (!Number.isFinite(parcel.weightKg) || parcel.weightKg <= 0) {
        throw new RangeError("the weight must be a positive number of kilograms");
      }
      const volumetricKg = sides.reduce((volume, side) => volume * side) / 5000;
      const heavierKg = Math.max(parcel.weightKg, volumetricKg);
      const billedKg = Math.ceil(heavierKg * 2) / 2;
      return { carrier: "post", cents: 350 + billedKg * 120 };
    }
  src/courier.js: |
    export function quoteCourier(parcel) {
      const sides = [parcel.lengthCm, parcel.widthCm, parcel.heightCm];
      if (!sides.every((side) => Number.isFinite(side) && side > 0)) {
        throw new RangeError("every side must be a positive number of centimetres");
      }
      if (!Number.isFinite(parcel.weightKg) || parcel.weightKg <= 0) {
        throw new RangeError("the weight must be a positive number of kilograms");
      }
      const volumetricKg = sides.reduce((volume, side) => volume * side) / 5000;
      const heavierKg = Math.max(parcel.weightKg, volumetricKg);
      const billedKg = Math.ceil(heavierKg * 2) / 2;
      return { carrier: "courier", cents: Math.max(900, billedKg * 300) };
    }
change:
  src/freight.js: |
    export function quoteFreight(parcel) {
      const sides = [parcel.lengthCm, parcel.widthCm, parcel.heightCm];
      if (!sides.every((side) => Number.isFinite(side) && side > 0)) {
        throw new RangeError("every side must be a positive number of centimetres");
      }
      if (!Number.isFinite(parcel.weightKg) || parcel.weightKg <= 0) {
        throw new RangeError("the weight must be a positive number of kilograms");
      }
      const volumetricKg = sides.reduce((volume, side) => volume * side) / 5000;
      const heavierKg = Math.max(parcel.weightKg, volumetricKg);
      const billedKg = Math.ceil(heavierKg * 2) / 2;
      return { carrier: "freight", cents: 2500 + billedKg * 40 };
    }
  test/quotes.test.js: |
    import assert from "node:assert/strict";
    import { test } from "node:test";
    import { quoteCourier } from "../src/courier.js";
    import { quoteFreight } from "../src/freight.js";
    import { quotePost } from "../src/post.js";

    const box = { lengthCm: 50, widthCm: 40, heightCm: 20, weightKg: 3 };

    test("a bulky parcel is billed by volume", () => {
      assert.equal(quotePost(box).cents, 1310);
      assert.equal(quoteCourier(box).cents, 2400);
      assert.equal(quoteFreight(box).cents, 2820);
    });

    test("a dense parcel is billed by weight, to the next half kilogram", () => {
      assert.equal(quoteFreight({ ...box, weightKg: 30.1 }).cents, 3720);
    });

    test("a parcel with no height is refused", () => {
      assert.throws(() => quoteFreight({ ...box, heightCm: 0 }), RangeError);
    });
cases:
  third-copy:
    kind: fault
    why: The change pastes the billed-weight rule a third time.
    reported: 3 copies
    at:
      - { file: src/freight.js, from: export function, to: "return {" }
      - { file: src/post.js, from: export function, to: const billedKg }
      - { file: src/courier.js, from: export function, to: const billedKg }
  extracted:
    kind: twin
    why: The change moves the rule to one function.
    files:
      src/billed-weight.js: |
        export function billedKg(parcel) {
          const sides = [parcel.lengthCm, parcel.widthCm, parcel.heightCm];
          if (!sides.every((side) => Number.isFinite(side) && side > 0)) {
            throw new RangeError("every side must be a positive number of centimetres");
          }
          if (!Number.isFinite(parcel.weightKg) || parcel.weightKg <= 0) {
            throw new RangeError("the weight must be a positive number of kilograms");
          }
          const volumetricKg = sides.reduce((volume, side) => volume * side) / 5000;
          const heavierKg = Math.max(parcel.weightKg, volumetricKg);
          return Math.ceil(heavierKg * 2) / 2;
        }
      src/post.js: |
        import { billedKg } from "./billed-weight.js";

        export function quotePost(parcel) {
          return { carrier: "post", cents: 350 + billedKg(parcel) * 120 };
        }
      src/courier.js: |
        import { billedKg } from "./billed-weight.js";

        export function quoteCourier(parcel) {
          return { carrier: "courier", cents: Math.max(900, billedKg(parcel) * 300) };
        }
      src/freight.js: |
        import { billedKg } from "./billed-weight.js";

        export function quoteFreight(parcel) {
          return { carrier: "freight", cents: 2500 + billedKg(parcel) * 40 };
        }
