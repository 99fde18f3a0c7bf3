import fc from "fast-check";
import { expect, test } from "vitest";
import { jsonValues } from "./json-values.ts";

test("finds every report among other output", () => {
  const noise = fc.constantFrom("", "\n> lint\n", "\n[warn] {\n", '\n["open\n', "\n{ unclosed\n", "\r\n");
  const report = fc.array(fc.jsonValue()).map((value) => JSON.parse(JSON.stringify(value)));
  fc.assert(
    fc.property(fc.array(fc.tuple(noise, report, fc.constantFrom(0, 2)), { maxLength: 8 }), (parts) => {
      const text = parts.map(([before, value, indent]) => before + JSON.stringify(value, null, indent)).join("");
      expect(jsonValues(text)).toEqual(parts.map(([, value]) => value));
    }),
  );
});

test("gives up on a flood of open brackets", () => {
  expect(jsonValues("[\n".repeat(200_000))).toEqual([]);
});
