import { repository } from "@jig/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Checkout } from "./checkout.ts";
import { positionOfNew, positionOfOld } from "./hunks.ts";

test("every line that git leaves alone maps to the same text, whatever the file is called", async () => {
  const lines = fc.array(fc.constantFrom("a", "b", "c", "++ b/x", "@@ -1 +1 @@", "diff --git a b"), { minLength: 1 });
  const names = ["plain", "with space", 'quo"te', "tab\there", "é", "back\\slash"];
  const cases = fc.sample(fc.tuple(lines, lines), 120).map((pair, i) => [`${names[i % names.length]}${i}`, ...pair]);
  const side = (index) => Object.fromEntries(cases.map((one) => [one[0], `${one[index].join("\n")}\n`]));
  const made = repository(side(1)).write(side(2));
  const hunks = await (await new Checkout(made.root).change("HEAD")).hunks();
  for (const [name, before, after] of cases) {
    const own = hunks.get(name) ?? [];
    const kept = before.map((text, i) => [positionOfOld(own, i + 1).kept, text]).filter(([line]) => line);
    expect(kept).toEqual(after.map((text, i) => [positionOfNew(own, i + 1).kept, text]).filter(([line]) => line));
  }
});
